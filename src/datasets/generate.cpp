#include "datasets/generate.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "datasets/array_options.hpp"
#include "datasets/references.hpp"
#include "support/error.hpp"

namespace serbench {
namespace {

constexpr Range<std::uint64_t> kWordLength{3, 12};

class Generator {
 public:
  explicit Generator(Random& random) : random_(&random) {}

  Value generate_instance(const Type& type, std::size_t& shared_count) {
    Value result = generate_value(type);
    references_.resolve(result, shared_count);
    return result;
  }

 private:
  Value generate_value(const Type& type) {
    using enum TypeKind;
    count_bytes(sizeof(double));
    switch (type.kind) {
      case kBool:
        return random_->next_bool(type.generator.chance);
      case kU64:
        return pick_integer(type.generator.integers, type.generator.skew);
      case kI32:
      case kI64:
      case kTimestamp:
        return static_cast<std::int64_t>(
            pick_integer(type.generator.integers, type.generator.skew));
      case kF32:
        return static_cast<float>(generate_float(type.generator));
      case kF64:
        return generate_float(type.generator);
      case kString:
        return generate_text(type.generator);
      case kBytes:
        return Value::Blob{generate_characters(generate_size(type.generator), 0, 256)};
      case kEnum:
        return pick_choice(type.symbols, type.generator.skew);
      case kRecord:
        return generate_record(type);
      case kTuple:
        return generate_tuple(type);
      case kUnion:
        return generate_value(pick_choice(type.members, false).type);
      case kShared:
        return references_.share(type, *random_, [&] { return generate_value(type.element()); });
      case kLink:
        return references_.link();
      case kList:
        return generate_list(type);
      case kArray:
        return generate_array(type);
      case kMap:
        return generate_map(type);
      case kNullable:
        return random_->next_bool(type.generator.chance) ? Value() : generate_value(type.element());
    }
    std::unreachable();
  }

  void count_bytes(std::size_t bytes) {
    byte_count_ += bytes;
    if (byte_count_ > kMaxCallBytes) {
      throw InputError("a generated instance exceeds the limit of {} MiB", kMaxCallBytes >> 20U);
    }
  }

  std::uint64_t pick_integer(Range<std::uint64_t> range, bool skew) {
    const std::uint64_t span = range.high - range.low;
    return range.low + (skew ? random_->next_skewed_integer(span) : random_->next_integer(span));
  }

  std::size_t generate_size(const GeneratorOptions& options) {
    return pick_integer(options.size, options.skew);
  }

  template <class T>
  const T& pick_choice(const std::vector<T>& choices, bool skew) {
    return choices[pick_integer({0, choices.size() - 1}, skew)];
  }

  double generate_float(const GeneratorOptions& options) {
    const double result =
        options.reals.low + (random_->fraction() * (options.reals.high - options.reals.low));
    if (options.decimals < 0) {
      return result;
    }
    double scale = 1;
    for (int digit = 0; digit < options.decimals; ++digit) {
      scale *= 10;
    }
    // Adding zero turns the -0.0 that rounding may give into 0.0.
    return (std::round(result * scale) / scale) + 0.0;
  }

  std::string generate_characters(std::size_t count, unsigned first, unsigned choices) {
    count_bytes(count);
    std::string result(count, '\0');
    std::ranges::generate(
        result, [&] { return static_cast<char>(first + random_->next_integer(choices - 1)); });
    return result;
  }

  std::string generate_word(std::size_t length) { return generate_characters(length, 'a', 26); }

  std::string expand_placeholders(std::string_view pattern) {
    count_bytes(pattern.size());
    std::string result;
    const auto consume = [&](std::string_view placeholder) {
      const bool found = pattern.starts_with(placeholder);
      pattern.remove_prefix(found ? placeholder.size() : 0);
      return found;
    };
    while (!pattern.empty()) {
      if (consume("{word}")) {
        result += generate_word(pick_integer(kWordLength, false));
      } else if (consume("{number}")) {
        result += std::to_string(random_->next_skewed_integer(999'999));
      } else if (consume("{byte}")) {
        result += std::to_string(random_->next_integer(255));
      } else if (consume("{hex}")) {
        result += fmt::format("{:08x}", random_->next_integer(0xffffffff));
      } else {
        result += pattern.front();
        pattern.remove_prefix(1);
      }
    }
    return result;
  }

  std::string generate_text(const GeneratorOptions& options) {
    if (options.vocabulary.empty()) {
      const bool plain =
          options.choices.empty() || (options.chance > 0 && random_->next_bool(options.chance));
      return plain ? generate_word(generate_size(options))
                   : expand_placeholders(pick_choice(options.choices, options.skew));
    }
    std::string result;
    for (std::size_t remaining = generate_size(options); remaining > 0; --remaining) {
      result += expand_placeholders(pick_choice(options.vocabulary, false));
      result += remaining > 1 ? " " : "";
    }
    return result;
  }

  // For each oneof, selects the one field that is present.
  std::map<std::string, const Member*> choose_in_oneofs(const Type& type) {
    std::map<std::string, std::uint64_t> seen;
    std::map<std::string, const Member*> chosen;
    for (const Member& field : type.members) {
      if (field.proto && !field.proto->oneof.empty() &&
          random_->next_integer(seen[field.proto->oneof]++) == 0) {
        chosen[field.proto->oneof] = &field;
      }
    }
    return chosen;
  }

  Value generate_record(const Type& type) {
    const std::map<std::string, const Member*> chosen = choose_in_oneofs(type);
    Value::Map fields;
    for (const Member& field : type.members) {
      const bool is_in_oneof = field.proto && !field.proto->oneof.empty();
      if (is_in_oneof ? chosen.at(field.proto->oneof) == &field
                      : !field.omittable || !random_->next_bool(field.chance_absent)) {
        Value result = generate_value(field.type);
        if (const std::string& source = field.type.generator.mask_of; !source.empty()) {
          mask_numbers(Value(fields).at(source).as<Numbers>(), result.as<Numbers>());
        }
        fields.emplace_back(field.name, std::move(result));
      }
    }
    return fields;
  }

  Value generate_tuple(const Type& type) {
    Value::List items;
    for (const Member& item : type.members) {
      items.push_back(generate_value(item.type));
    }
    return items;
  }

  template <class Item>
  std::vector<Item> generate_items(const Type& type, auto convert) {
    std::vector<Item> result;
    for (std::size_t remaining = generate_size(type.generator); remaining > 0; --remaining) {
      const bool repeat =
          !result.empty() && type.generator.chance > 0 && random_->next_bool(type.generator.chance);
      result.push_back(repeat ? Item(pick_choice(result, false))
                              : convert(generate_value(type.element())));
    }
    return result;
  }

  template <Number N>
  Value generate_numbers(const Type& type) {
    return Numbers(generate_items<N>(type, [](const Value& item) {
      if (item.is<double>()) {
        return static_cast<N>(item.as<double>());
      }
      return item.is<std::int64_t>() ? static_cast<N>(item.as<std::int64_t>())
                                     : static_cast<N>(item.as<std::uint64_t>());
    }));
  }

  Value generate_list(const Type& type) {
    if (!is_number(type.element().kind)) {
      return generate_items<Value>(type, std::identity());
    }
    return visit_number_type(type.element().kind,
                             [&]<class N>(N) { return generate_numbers<N>(type); });
  }

  Value generate_array(const Type& type) {
    Value result = generate_list(type);
    shape_numbers(type, result.as<Numbers>(), *random_);
    return result;
  }

  Value generate_map(const Type& type) {
    GeneratorOptions keys{.size = kWordLength, .choices = type.generator.choices};
    if (type.proto_key == "bool") {
      keys.choices = {"false", "true"};
    } else if (!type.proto_key.empty()) {
      keys.choices = {"{number}"};
    }
    std::map<std::string, Value> sorted;
    for (std::size_t remaining = generate_size(type.generator); remaining > 0; --remaining) {
      std::string key = generate_text(keys);
      sorted.insert_or_assign(std::move(key), generate_value(type.element()));
    }
    return Value::Map(std::move_iterator(sorted.begin()), std::move_iterator(sorted.end()));
  }

  Random* random_;
  References references_;
  std::size_t byte_count_ = 0;
};

}  // namespace

Value generate(const Type& type, Random& random, std::size_t* shared_count) {
  std::size_t unused_count = 0;
  return Generator(random).generate_instance(
      type, shared_count == nullptr ? unused_count : *shared_count);
}

}  // namespace serbench
