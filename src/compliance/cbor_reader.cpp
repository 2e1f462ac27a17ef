#include "compliance/cbor_reader.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "compliance/values.hpp"
#include "serbench/wire.hpp"
#include "support/error.hpp"

namespace serbench {
namespace {

enum class Major : std::uint8_t {
  kUnsigned,
  kNegative,
  kBytes,
  kText,
  kArray,
  kMap,
  kTag,
  kSimple
};

constexpr unsigned kIndefinite = 31;

// RFC 8949, appendix D.
double half_float(std::uint64_t bits) {
  const auto exponent = static_cast<int>((bits >> 10U) & 0x1fU);
  const auto mantissa = static_cast<double>(bits & 0x3ffU);
  double magnitude = mantissa == 0 ? INFINITY : NAN;
  if (exponent != 0x1f) {
    magnitude = std::ldexp(mantissa + (exponent == 0 ? 0 : 1024), std::max(exponent, 1) - 25);
  }
  return (bits & 0x8000U) == 0 ? magnitude : -magnitude;
}

Value simple_value(unsigned info, std::uint64_t argument) {
  switch (info) {
    case 20:
    case 21:
      return info == 21;
    case 22:
      return {};
    case 23:
      return Value::tagged("undefined", {});
    case 25:
      return half_float(argument);
    case 26:
      return std::bit_cast<float>(static_cast<std::uint32_t>(argument));
    case 27:
      return std::bit_cast<double>(argument);
    default:
      return Value::tagged("simple", argument);
  }
}

class CborReader {
 public:
  explicit CborReader(std::string_view input) : input_(input) {}

  bool done() const { return input_.empty(); }

  Value item(int depth) {
    const auto first = static_cast<unsigned char>(take(1).front());
    const auto major = static_cast<Major>(first >> 5U);
    const unsigned info = first & 0x1fU;
    const bool may_be_open = major >= Major::kBytes && major <= Major::kMap;
    if (depth > wire::kMaxDepth / 2 || (info > 27 && (info != kIndefinite || !may_be_open))) {
      throw InputError("malformed or too deep CBOR");
    }
    const std::uint64_t argument = read_argument(info);
    switch (major) {
      case Major::kUnsigned:
        return argument;
      case Major::kNegative: {
        const std::uint64_t big_endian = std::byteswap(argument);
        return cbor_integer(Bytes{&big_endian, sizeof big_endian}.text(), true);
      }
      case Major::kBytes:
        return Value::Blob{chunks(info, argument, depth)};
      case Major::kText:
        return chunks(info, argument, depth);
      case Major::kTag:
        return Value::tagged("cbor", Value::List{argument, item(depth + 1)});
      case Major::kSimple:
        return simple_value(info, argument);
      default:
        return container(major, info, argument, depth);
    }
  }

 private:
  std::string_view take(std::uint64_t count) {
    if (count > input_.size()) {
      throw InputError("the CBOR item is truncated");
    }
    return std::exchange(input_, input_.substr(count)).substr(0, count);
  }

  std::uint64_t read_argument(unsigned info) {
    if (info < 24 || info == kIndefinite) {
      return info;
    }
    std::uint64_t argument = 0;
    for (const char byte : take(1U << (info - 24))) {
      argument = (argument << 8U) | static_cast<unsigned char>(byte);
    }
    return argument;
  }

  bool take_break() { return input_.starts_with('\xff') && !take(1).empty(); }

  std::string chunks(unsigned info, std::uint64_t size, int depth) {
    std::string joined(info == kIndefinite ? "" : take(size));
    while (info == kIndefinite && !take_break()) {
      const Value chunk = item(depth + 1);
      joined += chunk.is<Value::Blob>() ? chunk.as<Value::Blob>().data : chunk.text();
    }
    return joined;
  }

  Value container(Major major, unsigned info, std::uint64_t count, int depth) {
    Value::List list;
    Value::Map map;
    for (std::uint64_t read = 0; info == kIndefinite ? !take_break() : read < count; ++read) {
      Value first = item(depth + 1);
      if (major == Major::kArray) {
        list.push_back(std::move(first));
      } else {
        map.emplace_back(std::move(first), item(depth + 1));
      }
    }
    return major == Major::kArray ? Value(std::move(list)) : Value(std::move(map));
  }

  std::string_view input_;
};

}  // namespace

Value cbor_integer(std::string_view magnitude, bool negative) {
  // The least significant first.
  std::string digits = "0";
  const auto scale_and_add = [&](int factor, int carry) {
    for (std::size_t index = 0; index < digits.size() || carry > 0; ++index) {
      digits.resize(std::max(digits.size(), index + 1), '0');
      carry += (digits[index] - '0') * factor;
      digits[index] = static_cast<char>('0' + (carry % 10));
      carry /= 10;
    }
  };
  for (const char byte : magnitude) {
    scale_and_add(256, static_cast<unsigned char>(byte));
  }
  if (negative) {
    scale_and_add(1, 1);
    digits += '-';
  }
  std::ranges::reverse(digits);
  return parse_integer(digits);
}

Value read_cbor(std::string_view input) {
  CborReader reader(input);
  Value value = reader.item(0);
  if (!reader.done()) {
    throw InputError("trailing bytes after the CBOR item");
  }
  return value;
}

}  // namespace serbench
