#include "datasets/variants.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>
#include <numeric>
#include <ranges>
#include <unordered_set>

#include "datasets/random.hpp"
#include "platform/interrupt.hpp"
#include "serbench/wire.hpp"
#include "support/names.hpp"

namespace serbench {
namespace {

constexpr std::size_t kMinPoolInstances = 64;

// A character is replaced only within its class, so hexadecimal text stays hexadecimal. Characters
// in no class never change. These include 0, b, e, o, x, E, T and Z, which decide whether text
// looks like a number or a timestamp, and so whether YAML writers quote it.
constexpr std::array<std::string_view, 5> kCharacterClasses{
    "123456789", "acdf", "ghijklmnpqrstuvwyz", "ABCDF", "GHIJKLMNOPQRSUVWXY"};

// YAML readers convert these words to booleans, null or floats unless the writer quotes them.
bool is_yaml_keyword(std::string_view text) {
  constexpr std::array<std::string_view, 13> kKeywords{"y",     "n",     "yes",   "no",   "on",
                                                       "off",   "true",  "false", "null", ".inf",
                                                       "+.inf", "-.inf", ".nan"};
  return text.size() <= 5 && std::ranges::contains(kKeywords, to_lower(text));
}

// CBOR and MessagePack writers may use a shorter encoding for such a number.
bool is_exact_as_f32(double number) {
  return std::abs(number) <= std::numeric_limits<float>::max() &&
         static_cast<double>(static_cast<float>(number)) == number;
}

// The shortest text that parses back to `number`, as in "1.25e+02".
std::string format_scientific(double number) {
  std::array<char, 32> buffer{};
  const auto result =
      std::to_chars(buffer.begin(), buffer.end(), number, std::chars_format::scientific);
  return {buffer.begin(), result.ptr};
}

bool can_hold_value(const Type& type, const Value& value) {
  using enum TypeKind;
  switch (type.kind) {
    case kBool:
      return value.is<bool>();
    case kString:
    case kEnum:
      return value.is<std::string>();
    case kBytes:
      return value.is<Value::Blob>();
    case kF32:
    case kF64:
      return value.is<double>();
    case kI32:
    case kI64:
    case kU64:
    case kTimestamp:
      return value.is<std::int64_t>() || value.is<std::uint64_t>();
    case kRecord:
    case kMap:
      return value.is<Value::Map>();
    case kTuple:
    case kList:
    case kArray:
      return value.is<Value::List>() || value.is<Numbers>();
    default:
      return true;
  }
}

// Rewrites values without changing their encoded size. One mutator applies one permutation of
// characters, so equal strings stay equal and distinct map keys stay distinct.
class ValueMutator {
 public:
  explicit ValueMutator(Random& random) : random_(&random) {
    std::ranges::iota(permutation_, 0);
    for (const std::string_view characters : kCharacterClasses) {
      auto shuffled = std::ranges::to<std::vector>(characters);
      random.shuffle(shuffled);
      for (const auto [from, to] : std::views::zip(characters, shuffled)) {
        permutation_.at(static_cast<unsigned char>(from)) = static_cast<unsigned char>(to);
      }
    }
  }

  // Booleans, enums, timestamps and shared objects are left unchanged.
  void mutate_value(Value& value, const Type& type) {
    using enum TypeKind;
    if (type.kind == kNullable || type.kind == kUnion) {
      mutate_alternative(value, type);
    } else if (type.kind == kString) {
      mutate_text(value.as<std::string>());
    } else if (type.kind == kBytes) {
      permute_characters(value.as<Value::Blob>().data);
    } else if (type.kind == kRecord) {
      mutate_record(value.as<Value::Map>(), type);
    } else if (type.kind == kMap) {
      mutate_map(value.as<Value::Map>(), type);
    } else if (type.kind == kList || type.kind == kTuple || type.kind == kArray) {
      mutate_sequence(value, type);
    } else if (type.kind == kF64 && value.is<double>()) {
      mutate_number(value.as<double>());
    } else if (type.kind == kI32 || type.kind == kI64 || type.kind == kU64) {
      if (value.is<std::uint64_t>()) {
        mutate_number(value.as<std::uint64_t>());
      } else {
        mutate_number(value.as<std::int64_t>());
      }
    }
  }

 private:
  // A value that fits several alternatives, or none as null does, is left unchanged.
  void mutate_alternative(Value& value, const Type& type) {
    const auto matches = [&](const Member& member) { return can_hold_value(member.type, value); };
    if (std::ranges::count_if(type.members, matches) == 1) {
      mutate_value(value, std::ranges::find_if(type.members, matches)->type);
    }
  }

  // `fields` are in the order of the type's members, without those that are absent.
  void mutate_record(Value::Map& fields, const Type& type) {
    auto field = fields.begin();
    for (const Member& member : type.members) {
      if (field != fields.end() && field->first.text() == member.name) {
        mutate_value(field->second, member.type);
        ++field;
      }
    }
  }

  // `entries` are sorted by key, before and after, as in every instance.
  void mutate_map(Value::Map& entries, const Type& type) {
    for (auto& [key, member] : entries) {
      // A .proto map's integer and boolean keys must still parse as such.
      if (type.proto_key.empty()) {
        mutate_text(key.as<std::string>());
      }
      mutate_value(member, type.element());
    }
    std::ranges::sort(entries, {},
                      [](const auto& entry) -> const std::string& { return entry.first.text(); });
  }

  void mutate_sequence(Value& value, const Type& type) {
    if (value.is<Value::List>()) {
      for (std::size_t index = 0; Value& item : value.as<Value::List>()) {
        mutate_value(item, type.members.at(type.kind == TypeKind::kTuple ? index++ : 0).type);
      }
    } else if (type.element().kind != TypeKind::kTimestamp) {
      std::visit(
          [this](auto& numbers) {
            for (auto& number : numbers) {
              this->mutate_number(number);
            }
          },
          value.as<Numbers>());
    }
  }

  void permute_characters(std::span<char> text) const {
    for (char& character : text) {
      character = static_cast<char>(permutation_.at(static_cast<unsigned char>(character)));
    }
  }

  // Repeating the permutation until the result is no keyword keeps the mapping one-to-one.
  void mutate_text(std::string& text) const {
    if (is_yaml_keyword(text)) {
      return;
    }
    do {
      permute_characters(text);
    } while (is_yaml_keyword(text));
  }

  // The result has the same number of decimal digits and of bits, and is on the same side of
  // CBOR's limit for a one-byte integer.
  std::uint64_t pick_magnitude(std::uint64_t magnitude, bool negative) {
    // Two's complement and zigzag encode -2^k in fewer bits than the next lower integers.
    if (magnitude == 0 || (negative && std::has_single_bit(magnitude))) {
      return magnitude;
    }
    const std::uint64_t top_bit = std::bit_floor(magnitude);
    std::uint64_t low = top_bit + (negative ? 1 : 0);
    std::uint64_t high = top_bit + (top_bit - 1);
    const auto split_at = [&](std::uint64_t boundary) {
      if (magnitude < boundary) {
        high = std::min(high, boundary - 1);
      } else {
        low = std::max(low, boundary);
      }
    };
    split_at(negative ? 25 : 24);
    std::uint64_t power_of_ten = 1;
    for (int exponent = 1; exponent <= std::numeric_limits<std::uint64_t>::digits10; ++exponent) {
      power_of_ten *= 10;
      split_at(power_of_ten);
    }
    return low + random_->next_integer(high - low);
  }

  template <std::integral Integer>
  void mutate_number(Integer& number) {
    const bool negative = std::cmp_less(number, 0);
    const auto bits = static_cast<std::uint64_t>(number);
    const std::uint64_t magnitude = pick_magnitude(negative ? -bits : bits, negative);
    number = static_cast<Integer>(negative ? -magnitude : magnitude);
  }

  // Permutes the significand's decimal digits, unless that would change the printed length.
  template <std::floating_point Float>
  void mutate_number(Float& number) const {
    if (!std::isfinite(number) || is_exact_as_f32(number)) {
      return;
    }
    std::string text = format_scientific(number);
    permute_characters(std::span(text).first(text.find('e')));
    double parsed = 0;
    std::from_chars(text.data(), text.data() + text.size(), parsed);
    if (!is_exact_as_f32(parsed) && format_scientific(parsed).size() == text.size()) {
      number = static_cast<Float>(parsed);
    }
  }

  Random* random_;
  std::array<unsigned char, 256> permutation_{};
};

// How many times the pool's inputs fit in `limits`, or 1 if the pool needs no variants.
std::size_t get_copy_count(const Pool& pool, std::size_t n, PoolLimits limits) {
  const std::size_t instance_count = pool.inputs.size() * n;
  const std::size_t byte_count = std::ranges::fold_left(
      pool.inputs | std::views::transform(&std::string::size), 0UZ, std::plus());
  const bool single_input = pool.inputs.size() == 1;
  if ((!single_input && instance_count >= kMinPoolInstances) || byte_count > limits.bytes) {
    return 1;
  }
  return std::max(std::min(limits.instances / instance_count, limits.bytes / byte_count),
                  single_input ? 2UZ : 1UZ);
}

std::vector<std::string> make_variants(std::span<const std::string> instances, const Type& root,
                                       Random& random) {
  ValueMutator mutator(random);
  std::vector<std::string> variants;
  for (const std::string& instance : instances) {
    Value value = wire::decode(instance);
    mutator.mutate_value(value, root);
    variants.push_back(wire::encode(value));
  }
  // A branch predictor would learn a fixed order of shapes.
  random.shuffle(variants);
  return variants;
}

}  // namespace

std::size_t append_variants(Pool& pool, const DataType& type, std::size_t n,
                            std::span<const std::string> instances, PoolLimits limits,
                            std::uint64_t seed) {
  // Instances with few possible variants often give one that the pool already has.
  constexpr std::size_t kAttemptsPerCopy = 4;
  constexpr PoolLimits kUnlimited{.instances = SIZE_MAX, .bytes = SIZE_MAX};
  const std::size_t original_count = pool.inputs.size();
  const std::size_t copy_count = get_copy_count(pool, n, limits);
  if (copy_count == 1) {
    return 0;
  }
  std::unordered_set<std::string> known_inputs(pool.inputs.begin(), pool.inputs.end());
  Random random(seed, "variants");
  for (std::size_t attempt = 0;
       attempt < kAttemptsPerCopy * copy_count && pool.inputs.size() < copy_count * original_count;
       ++attempt) {
    check_interrupt();
    const Pool copy = make_pool_from(
        type, n, make_variants(instances.first(original_count * n), type.root, random), kUnlimited);
    const std::size_t known_count = known_inputs.size();
    known_inputs.insert(copy.inputs.begin(), copy.inputs.end());
    // A copy is appended whole, so that every original keeps the same weight.
    if (known_inputs.size() > known_count) {
      pool.inputs.append_range(copy.inputs);
      pool.parts.append_range(copy.parts);
      pool.fingerprint = fingerprint(pool.fingerprint + copy.fingerprint);
    }
  }
  return pool.inputs.size() - original_count;
}

}  // namespace serbench
