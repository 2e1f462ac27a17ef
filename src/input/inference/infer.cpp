#include "input/inference/infer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <set>

#include "datasets/type_reader.hpp"
#include "input/annotated_scalar.hpp"
#include "input/inference/survey.hpp"
#include "input/notes.hpp"
#include "input/plain.hpp"
#include "platform/interrupt.hpp"
#include "support/error.hpp"

namespace serbench::input {
namespace {

// Rounded to hundredths. The result is 0 or 1 only if the exact fraction is.
double compute_fraction(std::size_t part, std::size_t whole) {
  const double share = std::round(100.0 * static_cast<double>(part) / static_cast<double>(whole));
  return part == 0 || part == whole ? share / 100 : std::clamp(share, 1.0, 99.0) / 100;
}

// A range centred on the mean size, so that generated values are as large as the user's on average.
Range<std::uint64_t> compute_size_range(const Values& values, const auto& get_size) {
  Range<std::uint64_t> seen{std::numeric_limits<std::uint64_t>::max(), 0};
  std::uint64_t total = 0;
  for (const Value* value : values) {
    const std::uint64_t size = std::min<std::uint64_t>(get_size(*value), kMaxTypeSize);
    seen = {std::min(seen.low, size), std::max(seen.high, size)};
    total += size;
  }
  if (values.empty()) {
    return {};
  }
  const std::uint64_t twice_mean = ((2 * total) + (values.size() / 2)) / values.size();
  const std::uint64_t high = std::min(seen.high, twice_mean - seen.low);
  return {twice_mean - high, high};
}

Type make_scalar_type(TypeKind kind) {
  return {.kind = kind, .generator = get_default_options(kind)};
}

std::set<FieldNoteKind> get_annotation_notes(const Values& values) {
  static const std::map<Annotation, FieldNoteKind> note_kinds{
      {Annotation::kRoundedDecimal, FieldNoteKind::kRoundedDecimal},
      {Annotation::kBsonExact, FieldNoteKind::kExtendedJson},
      {Annotation::kBsonInt64, FieldNoteKind::kExtendedJson},
      {Annotation::kBsonBinary, FieldNoteKind::kExtendedJson},
      {Annotation::kBsonObjectId, FieldNoteKind::kBsonObjectId},
      {Annotation::kBsonDate, FieldNoteKind::kBsonDate},
      {Annotation::kBsonDecimal, FieldNoteKind::kBsonDecimal},
      {Annotation::kBsonOther, FieldNoteKind::kBsonOther}};
  std::set<FieldNoteKind> kinds;
  for (const Value* value : values) {
    const std::optional<Annotation> annotation = get_annotation(*value);
    if (annotation && note_kinds.contains(*annotation)) {
      kinds.insert(note_kinds.at(*annotation));
    }
  }
  return kinds;
}

// Annotated bytes beside text keep their source text. Other bytes have no text to fall back on.
bool are_bytes(const Values& texts) {
  const auto is_blob = [](const Value* text) { return strip_annotation(*text).is<Value::Blob>(); };
  return std::ranges::all_of(texts, is_blob) || std::ranges::any_of(texts, &Value::is<Value::Blob>);
}

class TypeInferrer {
 public:
  explicit TypeInferrer(std::string_view location) : location_(location) {}

  Inference run(const Values& values, const Type* declared) {
    // Only a container with more than a quarter of the document's weight is suggested.
    suggestion_weight_ = values.size() == 1 ? compute_value_weight(*values.front()) / 4 : 0;
    result_.type = infer_value_type(values, declared);
    result_.notes = notes_.make_notes();
    return std::move(result_);
  }

 private:
  void add_note(FieldNoteKind kind) { notes_.add_field(kind, path_); }

  // Checks the limits of a type file, with one level reserved for the wrapper record.
  void count_type() {
    if (path_.size() + union_depth_ + 2 > kMaxTypeDepth) {
      throw InputError("{}: the type's nesting depth exceeds the limit of {}, at {:.200}",
                       location_, kMaxTypeDepth, format_path(path_));
    }
    if (++type_count_ >= kMaxTypeFields) {
      throw InputError("{}: the type exceeds the limit of {} fields; remove some with --exclude",
                       location_, kMaxTypeFields);
    }
  }

  Type infer_member_type(Step step, const Values& values, const Type* declared) {
    path_.push_back(std::move(step));
    Type type = infer_value_type(values, declared);
    path_.pop_back();
    return type;
  }

  Type infer_value_type(const Values& values, const Type* declared) {
    check_interrupt();
    count_type();
    std::array<Values, kValueKindCount> by_kind;
    for (const Value* value : values) {
      by_kind.at(std::to_underlying(get_value_kind(*value))).push_back(value);
    }
    for (const FieldNoteKind kind : get_annotation_notes(values)) {
      add_note(kind);
    }
    const std::size_t nulls = by_kind.front().size();
    const bool declared_null = declared != nullptr && declared->kind == TypeKind::kNullable;
    declared = declared_null ? &declared->element() : declared;
    if (nulls > 0 || declared_null) {
      add_note(nulls == values.size() && declared == nullptr ? FieldNoteKind::kAlwaysNull
                                                             : FieldNoteKind::kNull);
    }
    Type type =
        declared == nullptr ? infer_union(by_kind) : apply_declared_type(by_kind, *declared);
    if (nulls == 0 && !declared_null) {
      return type;
    }
    Type nullable{.kind = TypeKind::kNullable,
                  .generator = {.chance = compute_fraction(nulls, values.size())}};
    nullable.members.push_back({.type = std::move(type)});
    return nullable;
  }

  Type apply_declared_type(const std::array<Values, kValueKindCount>& by_kind,
                           const Type& declared) {
    const auto& [nulls, booleans, numbers, texts, lists, objects] = by_kind;
    switch (declared.kind) {
      case TypeKind::kRecord:
      case TypeKind::kMap:
        return infer_object(objects, &declared);
      case TypeKind::kList:
        return infer_list(lists, &declared.element());
      case TypeKind::kString:
      case TypeKind::kBytes:
        return make_text_type(texts, declared.kind);
      default:
        if (NumberSummary(numbers).has_non_finite) {
          add_note(FieldNoteKind::kNotFinite);
        }
        return make_scalar_type(declared.kind);
    }
  }

  Type infer_union(const std::array<Values, kValueKindCount>& by_kind) {
    const auto& [nulls, booleans, numbers, texts, lists, objects] = by_kind;
    Type union_type{.kind = TypeKind::kUnion};
    const auto add = [&](Type type) { union_type.members.push_back({.type = std::move(type)}); };
    if (!booleans.empty()) {
      add(make_scalar_type(TypeKind::kBool));
    }
    bool needs_text = false;
    const NumberSummary summary(numbers);
    if (!numbers.empty() && summary.date_count == numbers.size()) {
      add(make_scalar_type(TypeKind::kTimestamp));
    } else if (const std::optional<TypeKind> kind = choose_number_kind(summary, needs_text)) {
      add(make_scalar_type(*kind));
    }
    if (!texts.empty() || needs_text) {
      add(make_text_type(texts,
                         !needs_text && are_bytes(texts) ? TypeKind::kBytes : TypeKind::kString));
    }
    const std::size_t count =
        union_type.members.size() + (lists.empty() ? 0 : 1) + (objects.empty() ? 0 : 1);
    if (count > 1) {
      add_note(FieldNoteKind::kUnion);
      ++union_depth_;
      type_count_ += count - 1;
      count_type();
    }
    if (!lists.empty()) {
      add(are_tuples(lists) ? infer_tuple(lists) : infer_list(lists, nullptr));
    }
    if (!objects.empty()) {
      add(infer_object(objects, nullptr));
    }
    if (count > 1) {
      --union_depth_;
      return union_type;
    }
    return count == 0 ? make_scalar_type(TypeKind::kI32)
                      : std::move(union_type.members.front().type);
  }

  // Sets `needs_text` if some integers need a string alternative beside the returned type.
  std::optional<TypeKind> choose_number_kind(const NumberSummary& summary, bool& needs_text) {
    const bool too_wide = summary.exceeds_u64 || (summary.exceeds_i64 && summary.negative);
    needs_text = summary.has_inexact_integers && (summary.has_floats || too_wide);
    if (needs_text) {
      add_note(FieldNoteKind::kIntegersAsText);
    }
    if (summary.has_non_finite) {
      add_note(FieldNoteKind::kNotFinite);
    }
    if (summary.has_floats || (too_wide && !needs_text)) {
      if (summary.integers || summary.exceeds_u64) {
        add_note(FieldNoteKind::kIntegersAsFloats);
      }
      return TypeKind::kF64;
    }
    if (!summary.integers) {
      return {};
    }
    if (summary.exceeds_i64 && !summary.negative) {
      return TypeKind::kU64;
    }
    return summary.exceeds_i32 || too_wide ? TypeKind::kI64 : TypeKind::kI32;
  }

  static Type make_text_type(const Values& texts, TypeKind kind) {
    const auto length = [kind](const Value& annotated) {
      if (kind == TypeKind::kString && get_annotation(annotated)) {
        return get_source_text(annotated).size();
      }
      const Value& text = strip_annotation(annotated);
      return text.is<std::string>() ? text.text().size() : text.as<Value::Blob>().data.size();
    };
    return {.kind = kind, .generator = {.size = compute_size_range(texts, length)}};
  }

  Type infer_tuple(const Values& lists) {
    add_note(FieldNoteKind::kTuple);
    Type tuple{.kind = TypeKind::kTuple};
    for (std::size_t index = 0; index < lists.front()->as<Value::List>().size(); ++index) {
      tuple.members.push_back({.type = infer_member_type(Step::make_index(index),
                                                         get_items_at(lists, index), nullptr)});
    }
    return tuple;
  }

  Type infer_list(const Values& lists, const Type* declared) {
    Values items;
    for (const Value* list : lists) {
      for (const Value& item : list->as<Value::List>()) {
        items.push_back(&item);
      }
    }
    const auto length = [](const Value& list) { return list.as<Value::List>().size(); };
    Type list{.kind = TypeKind::kList, .generator = {.size = compute_size_range(lists, length)}};
    return infer_elements(std::move(list), lists, items, declared);
  }

  Type infer_elements(Type container, const Values& containers, const Values& members,
                      const Type* declared) {
    if (members.empty()) {
      add_note(FieldNoteKind::kAlwaysEmpty);
    }
    if (suggestion_weight_ > 0 && containers.size() == 1 && members.size() > 1 &&
        get_value_kind(*members.front()) >= ValueKind::kList &&
        compute_value_weight(*containers.front()) > suggestion_weight_) {
      suggestion_weight_ = compute_value_weight(*containers.front());
      result_.records_path = format_path(path_);
      result_.record_count = members.size();
    }
    container.members.push_back({.type = infer_member_type({}, members, declared)});
    return container;
  }

  Type infer_object(const Values& objects, const Type* declared) {
    const std::vector<KeyUse> keys = collect_keys(objects);
    const std::string_view field_name = path_.empty() ? std::string_view() : path_.back().key;
    if (declared == nullptr ? !are_map_keys(keys, objects.size(), field_name)
                            : declared->kind == TypeKind::kRecord) {
      return infer_record(keys, objects.size(), declared);
    }
    add_note(FieldNoteKind::kMap);
    Values members;
    for (const Value* object : objects) {
      for (const auto& [key, member] : object->as<Value::Map>()) {
        members.push_back(&member);
      }
    }
    const auto length = [](const Value& map) { return map.as<Value::Map>().size(); };
    Type map{.kind = TypeKind::kMap, .generator = {.size = compute_size_range(objects, length)}};
    return infer_elements(std::move(map), objects, members,
                          declared == nullptr ? nullptr : &declared->element());
  }

  Type infer_record(const std::vector<KeyUse>& keys, std::size_t objects, const Type* declared) {
    if (keys.empty()) {
      add_note(FieldNoteKind::kAlwaysEmpty);
    }
    std::map<std::string_view, const Member*> fields;
    if (declared != nullptr) {
      for (const Member& field : declared->members) {
        fields[field.name] = &field;
      }
    }
    Type record{.kind = TypeKind::kRecord};
    for (const auto& [key, values] : keys) {
      const Member* field = fields.contains(key) ? fields.at(key) : nullptr;
      const bool omittable = values.size() < objects || (field != nullptr && field->omittable);
      path_.push_back(Step::make_key(key));
      if (omittable) {
        add_note(FieldNoteKind::kAbsent);
      }
      record.members.push_back(
          {.name = std::string(key),
           .type = infer_value_type(values, field == nullptr ? nullptr : &field->type),
           .omittable = omittable,
           .chance_absent = compute_fraction(objects - values.size(), objects)});
      path_.pop_back();
    }
    return record;
  }

  std::string_view location_;
  Inference result_;
  InferenceNotes notes_;
  Steps path_;
  // The number of unions that enclose the current type.
  std::size_t union_depth_ = 0;
  std::size_t type_count_ = 0;
  // The weight that a list or map must exceed to be suggested for --records; 0 disables
  // suggestions.
  std::size_t suggestion_weight_ = 0;
};

}  // namespace

Inference infer(const Values& values, const Type* declared, std::string_view location) {
  return TypeInferrer(location).run(values, declared);
}

}  // namespace serbench::input
