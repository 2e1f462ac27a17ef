#include "input/inference/conform.hpp"

#include <simdutf.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "datasets/generate.hpp"
#include "input/annotated_scalar.hpp"
#include "input/formats/extended_json.hpp"
#include "input/path.hpp"
#include "input/plain.hpp"
#include "support/error.hpp"
#include "support/names.hpp"

namespace serbench {
namespace input {
namespace {

ValueKind get_expected_value_kind(TypeKind kind) {
  using enum TypeKind;
  if (is_number(kind)) {
    return ValueKind::kNumber;
  }
  if (kind == kString || kind == kBytes || kind == kEnum) {
    return ValueKind::kText;
  }
  if (kind == kList || kind == kArray || kind == kTuple) {
    return ValueKind::kList;
  }
  return kind == kBool ? ValueKind::kBool : ValueKind::kObject;
}

template <Number N>
std::optional<N> convert_number(const Value& number) {
  if constexpr (std::floating_point<N>) {
    // Declaring f32 accepts rounding, but not overflow to infinity.
    const std::optional<double> real = to_exact_double(number);
    const bool fits = real && std::isinf(static_cast<N>(*real)) == std::isinf(*real);
    return fits ? std::optional(static_cast<N>(*real)) : std::nullopt;
  } else {
    const auto narrowed = [](auto integer) {
      return std::in_range<N>(integer) ? std::optional(static_cast<N>(integer)) : std::nullopt;
    };
    if (number.is<std::int64_t>()) {
      return narrowed(number.as<std::int64_t>());
    }
    if (number.is<std::uint64_t>()) {
      return narrowed(number.as<std::uint64_t>());
    }
    const bool whole = number.is<double>() && std::abs(number.as<double>()) <= 0x1p53 &&
                       std::trunc(number.as<double>()) == number.as<double>();
    return whole ? narrowed(static_cast<std::int64_t>(number.as<double>())) : std::nullopt;
  }
}

// Whether `type` describes an object that starts with `key` as an object, although it may look like
// an Extended JSON wrapper.
bool declares_object(const Type& type, std::string_view key) {
  switch (type.kind) {
    case TypeKind::kNullable:
      return declares_object(type.element(), key);
    case TypeKind::kUnion:
      return std::ranges::any_of(type.members, [&](const Member& member) {
        return member.type.kind == TypeKind::kRecord && declares_object(member.type, key);
      });
    case TypeKind::kRecord:
      return std::ranges::contains(type.members, key, &Member::name);
    default:
      return type.kind == TypeKind::kMap;
  }
}

const std::string& get_member_key(const Value::Map::value_type& member) {
  return member.first.text();
}

// Converts a value in place, and tracks the current path for error messages.
class Conformer {
 public:
  explicit Conformer(std::string_view location) : location_(location) {}

  void convert(Value& value, const Type& type) {
    using enum TypeKind;
    if (value.is<Numbers>()) {
      value = unpack(value.as<Numbers>());
    }
    resolve_scalar(value, type);
    if (type.kind == kNullable) {
      if (!value.is<Value::Null>()) {
        convert(value, type.element());
      }
    } else if (type.kind == kUnion) {
      convert_union(value, type);
    } else if (type.kind == kShared || type.kind == kLink) {
      fail("the types 'shared' and 'link' cannot be used with --data");
    } else if (type.kind == kString && get_value_kind(value) == ValueKind::kNumber) {
      value = format_number(value);
    } else if (get_value_kind(value) != get_expected_value_kind(type.kind)) {
      fail_mismatch(value, kind_name(type.kind));
    } else if (is_number(type.kind)) {
      value = visit_number_type(type.kind,
                                [&]<class N>(N) { return Value(get_number<N>(value, type)); });
    } else if (type.kind == kRecord) {
      convert_record(value.as<Value::Map>(), type);
    } else if (type.kind == kMap) {
      convert_map(value.as<Value::Map>(), type);
    } else if (get_value_kind(value) == ValueKind::kList) {
      convert_list(value, type);
    } else if (get_value_kind(value) == ValueKind::kText) {
      convert_text(value, type);
    }
  }

 private:
  // A Step that does not copy its key. With neither member set, it stands for a map's key.
  struct StepView {
    const std::string* field = nullptr;
    std::optional<std::size_t> index;
  };

  [[noreturn]] void fail(std::string_view message) const {
    Steps steps;
    for (const StepView& step : path_) {
      steps.push_back(step.field ? Step::make_key(*step.field)
                                 : (step.index ? Step::make_index(*step.index) : Step{}));
    }
    throw InputError("{}: {}{}{}", location_,
                     steps.empty() ? "" : fmt::format("at {}: ", format_path(steps)), message,
                     message.ends_with('?') ? "" : "; change --type to match the data");
  }

  [[noreturn]] void fail_mismatch(const Value& value, std::string_view expected) const {
    fail(fmt::format("expected {}, got {}", expected, describe_value_kind(get_value_kind(value))));
  }

  // Decodes an Extended JSON wrapper, and replaces an annotated scalar by its source text or its
  // value. A nullable or a union leaves that choice to the type inside it.
  static void resolve_scalar(Value& value, const Type& type) {
    if (std::optional<Value> scalar = decode_type_wrapper(value);
        scalar && !declares_object(type, get_member_key(value.as<Value::Map>().front()))) {
      value = std::move(*scalar);
    }
    if (!get_annotation(value)) {
      return;
    }
    if (get_value_kind(value) == ValueKind::kNull) {
      value = Value();
    } else if (type.kind == TypeKind::kString) {
      value = Value(get_source_text(value));
    } else if (type.kind != TypeKind::kNullable && type.kind != TypeKind::kUnion) {
      value = Value(strip_annotation(value));
    }
  }

  void convert_member(StepView step, Value& value, const Type& type) {
    path_.push_back(step);
    convert(value, type);
    path_.pop_back();
  }

  template <Number N>
  N get_number(const Value& value, const Type& type) const {
    if (get_value_kind(value) != ValueKind::kNumber) {
      fail_mismatch(value, kind_name(type.kind));
    }
    const std::optional<N> converted = convert_number<N>(value);
    if (!converted) {
      fail(fmt::format("expected {}, got a number that it cannot represent", kind_name(type.kind)));
    }
    return *converted;
  }

  void convert_text(Value& value, const Type& type) const {
    if (type.kind != TypeKind::kBytes && value.is<Value::Blob>()) {
      std::string text = std::move(value.as<Value::Blob>().data);
      if (!simdutf::validate_utf8(text.data(), text.size())) {
        fail(fmt::format("expected {}, got bytes that are not UTF-8", kind_name(type.kind)));
      }
      value = std::move(text);
    }
    if (type.kind == TypeKind::kBytes && value.is<std::string>()) {
      std::optional<std::string> decoded = decode_base64(value.text());
      if (!decoded) {
        fail("expected bytes, got text that is not Base64");
      }
      value = Value::Blob{std::move(*decoded)};
    } else if (type.kind == TypeKind::kEnum && !std::ranges::contains(type.symbols, value.text())) {
      fail("expected one of the enum's 'symbols', got other text");
    }
  }

  void convert_union(Value& value, const Type& type) {
    const auto find_alternative = [&](ValueKind kind) -> const Type* {
      const auto found = std::ranges::find(type.members, kind, [](const Member& member) {
        return get_expected_value_kind(member.type.kind);
      });
      return found == type.members.end() ? nullptr : &found->type;
    };
    const Type* chosen = find_alternative(get_value_kind(value));
    const Type* text = find_alternative(ValueKind::kText);
    const Value& scalar = strip_annotation(value);
    if (get_value_kind(value) == ValueKind::kNumber && !scalar.is<double>() && text != nullptr) {
      const auto holds = [&]<class N>(N) { return convert_number<N>(scalar).has_value(); };
      if (chosen == nullptr ? scalar.is<Value::BigInt>()
                            : !visit_number_type(chosen->kind, holds)) {
        value = format_number(scalar);
        chosen = text;
      }
    }
    if (chosen == nullptr) {
      fail(fmt::format("expected one of the union's alternatives, got {}",
                       describe_value_kind(get_value_kind(value))));
    }
    convert(value, *chosen);
  }

  void sort_by_key(Value::Map& members) const {
    if (!std::ranges::is_sorted(members, {}, get_member_key)) {
      std::ranges::sort(members, {}, get_member_key);
    }
    if (std::ranges::adjacent_find(members, {}, get_member_key) != members.end()) {
      fail("duplicate key");
    }
  }

  void convert_map(Value::Map& members, const Type& type) {
    sort_by_key(members);
    for (auto& [key, member] : members) {
      convert_member({}, member, type.element());
    }
  }

  // Whether the keys are some of the fields, in their order.
  static bool is_in_field_order(const Value::Map& members, const Type& type) {
    auto next = members.begin();
    for (const Member& field : type.members) {
      next += next != members.end() && get_member_key(*next) == field.name ? 1 : 0;
    }
    return next == members.end();
  }

  void sort_in_field_order(Value::Map& members, const Type& type) const {
    sort_by_key(members);
    Value::Map ordered;
    std::vector<bool> known(members.size());
    for (const Member& field : type.members) {
      const auto found = std::ranges::lower_bound(members, field.name, {}, get_member_key);
      if (found != members.end() && get_member_key(*found) == field.name) {
        ordered.emplace_back(field.name, std::move(found->second));
        known[found - members.begin()] = true;
      }
    }
    if (ordered.size() < members.size()) {
      std::vector<std::string> fields;
      std::ranges::transform(type.members, std::back_inserter(fields), &Member::name);
      const auto& unknown_member = members[std::ranges::find(known, false) - known.begin()];
      fail(format_unknown_name("field", format_key(get_member_key(unknown_member)), fields));
    }
    members = std::move(ordered);
  }

  void convert_record(Value::Map& members, const Type& type) {
    if (!is_in_field_order(members, type)) {
      sort_in_field_order(members, type);
    }
    auto next = members.begin();
    for (const Member& field : type.members) {
      if (next != members.end() && get_member_key(*next) == field.name) {
        convert_member({.field = &field.name}, next->second, field.type);
        ++next;
      } else if (!field.omittable) {
        fail(fmt::format("the field {} is missing, and is not declared 'absent'",
                         format_key(field.name)));
      }
    }
  }

  void convert_list(Value& value, const Type& type) {
    auto& items = value.as<Value::List>();
    const bool tuple = type.kind == TypeKind::kTuple;
    const std::size_t length =
        tuple ? type.members.size() : std::ranges::fold_left(type.shape, 1UZ, std::multiplies());
    if (type.kind != TypeKind::kList && items.size() != length) {
      fail(fmt::format("expected {} items, got {}", length, items.size()));
    }
    if (!tuple && is_number(type.element().kind)) {
      value = visit_number_type(type.element().kind,
                                [&]<class N>(N) { return pack_numbers<N>(items, type.element()); });
      return;
    }
    for (std::size_t index = 0; index < items.size(); ++index) {
      convert_member({.index = index}, items[index], type.members[tuple ? index : 0].type);
    }
  }

  template <Number N>
  Value pack_numbers(Value::List& items, const Type& element) {
    std::vector<N> numbers;
    numbers.reserve(items.size());
    path_.emplace_back();
    for (Value& item : items) {
      path_.back().index = numbers.size();
      resolve_scalar(item, element);
      numbers.push_back(get_number<N>(item, element));
    }
    path_.pop_back();
    return Numbers(std::move(numbers));
  }

  std::string_view location_;
  std::vector<StepView> path_;
};

}  // namespace
}  // namespace input

Value conform(Value plain, const Type& type, std::string_view location) {
  input::Conformer(location).convert(plain, type);
  return plain;
}

}  // namespace serbench
