#include "input/plain.hpp"

#include <fmt/format.h>
#include <simdutf.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <unordered_map>

#include "input/annotated_scalar.hpp"
#include "support/hash.hpp"

namespace serbench::input {
namespace {

template <class N>
std::optional<double> convert_without_loss(N integer, double exclusive_limit) {
  const auto nearest = static_cast<double>(integer);
  const bool exact = nearest < exclusive_limit && static_cast<N>(nearest) == integer;
  return exact ? std::optional(nearest) : std::nullopt;
}

bool may_have_duplicate_keys(const Value::Map& members) {
  std::vector<std::uint64_t> hashes;
  hashes.reserve(members.size());
  for (const auto& [key, member] : members) {
    hashes.push_back(hash(key.text()));
  }
  std::ranges::sort(hashes);
  return std::ranges::adjacent_find(hashes) != hashes.end();
}

}  // namespace

ValueKind get_value_kind(const Value& value) {
  using enum ValueKind;
  // In the order of Value::Data.
  static constexpr std::array kKindByAlternative{kNull, kBool, kNumber, kNumber, kNumber, kNumber,
                                                 kText, kText, kList,   kObject, kText,   kList};
  static_assert(kKindByAlternative.size() == std::variant_size_v<Value::Data>);
  return kKindByAlternative.at(strip_annotation(value).data().index());
}

std::string_view describe_value_kind(ValueKind form) {
  static constexpr std::array<std::string_view, kValueKindCount> kNames{
      "null", "a boolean", "a number", "text", "a list", "an object"};
  return kNames.at(std::to_underlying(form));
}

bool is_flat(const Value& value) {
  const auto is_scalar = [](const Value& member) {
    return get_value_kind(member) < ValueKind::kList;
  };
  if (value.is<Value::List>()) {
    return std::ranges::all_of(value.as<Value::List>(), is_scalar);
  }
  return value.is<Value::Map>() &&
         std::ranges::all_of(value.as<Value::Map>(), is_scalar, &Value::Map::value_type::second);
}

std::size_t compute_value_weight(const Value& value) {
  std::size_t weight = kMinWeight;
  if (value.is<std::string>()) {
    weight = compute_text_weight(value.text().size());
  } else if (value.is<Value::Blob>()) {
    weight = compute_text_weight(value.as<Value::Blob>().data.size());
  } else if (value.is<Value::BigInt>()) {
    weight = compute_text_weight(value.as<Value::BigInt>().digits.size());
  } else if (value.is<Value::Tagged>()) {
    weight = compute_value_weight(strip_annotation(value));
  } else if (value.is<Value::List>()) {
    for (const Value& item : value.as<Value::List>()) {
      weight += compute_value_weight(item);
    }
  } else if (value.is<Value::Map>()) {
    for (const auto& [key, member] : value.as<Value::Map>()) {
      weight += compute_text_weight(key.text().size()) + compute_value_weight(member);
    }
  }
  return weight;
}

std::optional<double> to_exact_double(const Value& number) {
  if (number.is<double>()) {
    return number.as<double>();
  }
  if (number.is<std::int64_t>()) {
    return convert_without_loss(number.as<std::int64_t>(), 0x1p63);
  }
  if (number.is<std::uint64_t>()) {
    return convert_without_loss(number.as<std::uint64_t>(), 0x1p64);
  }
  if (!number.is<Value::BigInt>()) {
    return {};
  }
  const std::string& digits = number.as<Value::BigInt>().digits;
  double nearest = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), nearest);
  return fmt::format("{:.0f}", nearest) == digits ? std::optional(nearest) : std::nullopt;
}

Value parse_integer(std::string_view digits) {
  if (std::int64_t number = 0;
      std::from_chars(digits.begin(), digits.end(), number).ec == std::errc()) {
    return number;
  }
  if (std::uint64_t number = 0;
      std::from_chars(digits.begin(), digits.end(), number).ec == std::errc()) {
    return number;
  }
  return Value::BigInt{std::string(digits)};
}

std::optional<std::string> decode_base64(std::string_view text) {
  std::string decoded(simdutf::maximal_binary_length_from_base64(text.data(), text.size()), '\0');
  const simdutf::result result = simdutf::base64_to_binary(text.data(), text.size(), decoded.data(),
                                                           simdutf::base64_default_or_url);
  if (result.error != simdutf::SUCCESS) {
    return {};
  }
  decoded.resize(result.count);
  return decoded;
}

std::size_t remove_duplicate_keys(Value& value) {
  std::size_t dropped = 0;
  if (value.is<Value::List>()) {
    for (Value& item : value.as<Value::List>()) {
      dropped += remove_duplicate_keys(item);
    }
  }
  if (!value.is<Value::Map>()) {
    return dropped;
  }
  auto& members = value.as<Value::Map>();
  if (members.size() > 1 && may_have_duplicate_keys(members)) {
    std::unordered_map<std::string, std::size_t> index_by_key;
    Value::Map distinct;
    for (auto& [key, member] : members) {
      const auto [entry, is_new] = index_by_key.try_emplace(key.text(), distinct.size());
      if (is_new) {
        distinct.emplace_back(std::move(key), std::move(member));
      } else {
        distinct[entry->second].second = std::move(member);
        ++dropped;
      }
    }
    members = std::move(distinct);
  }
  for (auto& [key, member] : members) {
    dropped += remove_duplicate_keys(member);
  }
  return dropped;
}

}  // namespace serbench::input
