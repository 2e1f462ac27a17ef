#include "input/formats/csv_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "input/notes.hpp"
#include "input/plain.hpp"
#include "platform/interrupt.hpp"

namespace serbench::input {
namespace {

// In the order of TextReason.
constexpr auto kTextReasonNotes = std::to_array<std::string_view>({
    "Kept as text, since a number would lose a leading zero or plus sign (--type overrides this)",
    "Kept as text, since no number type holds all their digits (--type overrides this)",
    "Kept as text, since their commas may mark decimals or thousands (--type overrides this)",
    "Kept as text, since their digit grouping or units are unclear (--type overrides this)",
    "Kept as text, since some cells among their numbers are not numbers",
});

const Type& unwrap_nullable_cell(const Type& type) {
  return type.kind == TypeKind::kNullable ? type.element() : type;
}

std::optional<bool> parse_declared_boolean(std::string_view text) {
  constexpr auto kSpellings =
      std::to_array<std::string_view>({"false", "true", "f", "t", "no", "yes", "n", "y", "0", "1"});
  const auto* found = std::ranges::find(kSpellings, to_lower(trim_cell(text)));
  return found == kSpellings.end() ? std::nullopt
                                   : std::optional((found - kSpellings.begin()) % 2 == 1);
}

// Empty if `text` is not a boolean or number of `type`.
std::optional<Value> parse_scalar_cell(std::string_view text, const Type& type, DecimalMark mark) {
  if (type.kind == TypeKind::kBool) {
    const std::optional<bool> flag = parse_declared_boolean(text);
    return flag.has_value() ? std::optional(Value(*flag)) : std::nullopt;
  }
  if (!is_number(type.kind)) {
    return {};
  }
  std::optional<CsvNumber> number = parse_csv_number(text, mark);
  if (!number) {
    // A declared column may mix both marks.
    number = parse_csv_number(text, DecimalMark::kComma);
  }
  if (!number) {
    return {};
  }
  if (number->is_integer && type.kind != TypeKind::kF32 && type.kind != TypeKind::kF64) {
    return parse_integer(number->normalized);
  }
  const std::optional<double> real = number->to_double();
  return real ? std::optional(Value(*real)) : std::nullopt;
}

// A cell that does not fit `field_type` is left as it is, for `conform` to report.
void convert_cell(Value& cell, const Type& field_type, DecimalMark mark) {
  if (cell.is<Value::Null>()) {
    if (field_type.kind == TypeKind::kString) {
      cell = "";
    }
    return;
  }
  const Type& type = unwrap_nullable_cell(field_type);
  std::optional<Value> scalar = parse_scalar_cell(cell.text(), type, mark);
  bool holds_text = type.kind != TypeKind::kBool && !is_number(type.kind);
  if (type.kind == TypeKind::kUnion) {
    holds_text = false;
    for (const Member& member : type.members) {
      holds_text |= member.type.kind == TypeKind::kString;
      // Among alternatives, 0 and 1 are numbers.
      if (!scalar && (member.type.kind != TypeKind::kBool ||
                      !parse_csv_number(cell.text(), mark).has_value())) {
        scalar = parse_scalar_cell(cell.text(), member.type, mark);
      }
    }
  }
  if (scalar) {
    cell = std::move(*scalar);
  } else if (!holds_text && is_null_marker(cell.text())) {
    cell = Value();
  }
}

void add_column_notes(const std::vector<CsvColumnType>& types, std::vector<Note>& notes) {
  const auto add_note = [&](NoteEffect effect, std::string_view description, const auto& applies) {
    std::vector<std::string> paths;
    for (const CsvColumnType& type : types) {
      if (applies(type)) {
        paths.push_back(format_key(type.field.name));
        if (type.first_text_line > 0) {
          paths.back() += fmt::format(" (line {})", type.first_text_line);
        }
      }
    }
    if (!paths.empty()) {
      notes.push_back(make_field_note(effect, description, paths, paths.size()));
    }
  };
  add_note(NoteEffect::kObservation, "Markers of missing values were read as null",
           [](const CsvColumnType& type) { return type.has_null_markers; });
  add_note(NoteEffect::kObservation, "Read as numbers with thousands separators",
           [](const CsvColumnType& type) { return type.has_group_separators; });
  add_note(NoteEffect::kChangesMeasurement,
           "Read as numbers, without their currency or percent sign",
           [](const CsvColumnType& type) { return type.has_unit; });
  for (std::size_t reason = 0; reason < kTextReasonNotes.size(); ++reason) {
    add_note(NoteEffect::kChangesMeasurement, kTextReasonNotes[reason],
             [&](const CsvColumnType& type) {
               return type.text_reason == static_cast<TextReason>(reason);
             });
  }
}

// The member of `user_type` for each of `names`, or null.
std::vector<const Member*> match_user_fields(const Type* user_type,
                                             const std::vector<std::string>& names) {
  std::vector<const Member*> fields(names.size());
  if (user_type == nullptr) {
    return fields;
  }
  std::map<std::string_view, const Member*> field_by_name;
  for (const Member& field : user_type->members) {
    field_by_name[field.name] = &field;
  }
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (user_type->kind == TypeKind::kTuple && index < user_type->members.size()) {
      fields[index] = &user_type->members[index];
    } else if (user_type->kind == TypeKind::kRecord && field_by_name.contains(names[index])) {
      fields[index] = field_by_name.at(names[index]);
    }
  }
  return fields;
}

}  // namespace

void CsvTable::add_file(const std::vector<std::string>& names,
                        const std::vector<CsvColumn>& columns) {
  const bool is_first_file = columns_.empty();
  std::vector<bool> is_present(columns_.size());
  for (std::size_t index = 0; index < names.size(); ++index) {
    const auto [entry, is_new] = index_by_name_.emplace(names[index], columns_.size());
    if (!is_new) {
      columns_[entry->second].merge(columns[index]);
      is_present[entry->second] = true;
      continue;
    }
    names_.push_back(names[index]);
    columns_.push_back(columns[index]);
    if (!is_first_file) {
      columns_.back().add_absent_cell();
    }
  }
  for (std::size_t index = 0; index < is_present.size(); ++index) {
    if (!is_present[index]) {
      columns_[index].add_absent_cell();
    }
  }
}

void CsvTable::convert_records(SampledFile& result, const Type* user_type) const {
  DecimalMarks marks;
  for (const CsvColumn& column : columns_) {
    column.report_decimal_mark(marks);
  }
  if (marks.has_comma) {
    result.notes.push_back(make_note(NoteEffect::kObservation, "Numbers have decimal commas"));
  }
  const std::vector<const Member*> user_fields = match_user_fields(user_type, names_);
  std::vector<CsvColumnType> types;
  Type& row_type = result.declared.emplace(Type{.kind = TypeKind::kRecord});
  for (std::size_t index = 0; index < columns_.size(); ++index) {
    CsvColumnType type;
    if (const Member* field = user_fields[index]) {
      type.field = *field;
      type.decimal_mark =
          columns_[index].choose_decimal_mark(unwrap_nullable_cell(field->type).kind, marks);
    } else {
      type = columns_[index].infer_type(marks);
    }
    type.field.name = names_[index];
    row_type.members.push_back(type.field);
    types.push_back(std::move(type));
  }
  add_column_notes(types, result.notes);
  for (Record& record : result.records) {
    check_interrupt();
    Value::Map fields;
    fields.reserve(record.value.as<Value::Map>().size());
    for (auto& [name, cell] : record.value.as<Value::Map>()) {
      const CsvColumnType& type = types[index_by_name_.at(name.text())];
      const Member& field = type.field;
      convert_cell(cell, field.type, type.decimal_mark);
      // A type may declare a missing value as absent instead of null.
      if (!cell.is<Value::Null>() || !field.omittable || field.type.kind == TypeKind::kNullable) {
        fields.emplace_back(std::move(name), std::move(cell));
      }
    }
    if (user_type != nullptr && user_type->kind == TypeKind::kTuple) {
      Value::List items;
      items.reserve(fields.size());
      for (auto& [name, cell] : fields) {
        items.push_back(std::move(cell));
      }
      record.value = std::move(items);
    } else {
      record.value = std::move(fields);
    }
  }
}

}  // namespace serbench::input
