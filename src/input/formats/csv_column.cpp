#include "input/formats/csv_column.hpp"

#include <utility>

#include "input/plain.hpp"

namespace serbench::input {

void CsvColumn::add_cell(const CsvCell& cell, std::size_t line) {
  // After this many more texts than numbers, further cells cannot change the result.
  constexpr std::size_t kDecisiveTextCount = 100;
  if (cell.is_null()) {
    flags_ |= kHasNull;
    return;
  }
  flags_ |= kHasContent;
  if ((flags_ & kHasNonNull) == 0 && cell.raw != "\\N" && cell.raw != "NULL") {
    flags_ |= kHasNonNull;
  }
  if (text_count_ > number_count_ + kDecisiveTextCount || add_number(cell.raw)) {
    return;
  }
  if (is_null_marker(cell.raw)) {
    flags_ |= kHasNullMarker;
  } else if (parse_csv_boolean(cell.raw).has_value()) {
    flags_ |= kHasBoolean;
  } else if (cell.raw == "t" || cell.raw == "f") {
    flags_ |= cell.raw == "t" ? kHasT : kHasF;
  } else {
    first_text_line_ = text_count_++ == 0 ? line : first_text_line_;
  }
}

bool CsvColumn::add_number(std::string_view text) {
  const bool has_point = text.contains('.');
  const bool has_comma = text.contains(',');
  const std::optional<CsvNumber> with_point = parse_csv_number(text, DecimalMark::kPoint);
  const unsigned point_flags = get_number_flags(with_point);
  unsigned comma_flags = point_flags;
  std::optional<CsvNumber> with_comma;
  if (has_point || has_comma) {
    // Once a mark has failed, it is parsed again only to tell a number from text.
    if (!with_point || !has_number_flag(DecimalMark::kComma, kHasParseError)) {
      with_comma = parse_csv_number(text, DecimalMark::kComma);
    }
    comma_flags = get_number_flags(with_comma);
  }
  if (!with_point && !with_comma) {
    return false;
  }
  number_flags_[std::to_underlying(DecimalMark::kPoint)] |= point_flags;
  number_flags_[std::to_underlying(DecimalMark::kComma)] |= comma_flags;
  flags_ |= has_comma ? kHasComma : 0;
  add_unit((with_point ? with_point : with_comma)->unit);
  ++number_count_;
  return true;
}

void CsvColumn::add_unit(std::string_view unit) {
  if (!unit.empty()) {
    flags_ |= !unit_.empty() && unit != unit_ ? kHasMixedUnits : 0;
    unit_ = unit;
  }
}

unsigned CsvColumn::get_number_flags(const std::optional<CsvNumber>& number) {
  // Every integer of up to this many characters fits an i32.
  constexpr std::size_t kSmallIntegerLength = 9;
  if (!number) {
    return kHasParseError;
  }
  unsigned flags = 0;
  const auto set_if = [&flags](bool condition, NumberFlag flag) { flags |= condition ? flag : 0; };
  set_if(number->has_decimal_mark, kHasDecimalMark);
  set_if(number->has_plus_sign, kHasPlusSign);
  set_if(number->has_leading_zero, kHasLeadingZero);
  set_if(number->normalized.starts_with('-'), kHasNegative);
  if (!number->group_separator.empty()) {
    flags |= kHasGroups;
    set_if(number->group_separator == " " || number->group_separator == ".", kHasDoubtfulGroups);
  }
  if (!number->is_integer) {
    flags |= kHasReal;
    set_if(!number->fits_double(), kExceedsF64);
  } else if (number->normalized.size() > kSmallIntegerLength) {
    const Value integer = parse_integer(number->normalized);
    const bool is_i64 = integer.is<std::int64_t>();
    set_if(!is_i64 || !std::in_range<std::int32_t>(integer.as<std::int64_t>()), kExceedsI32);
    set_if(!is_i64, kExceedsI64);
    set_if(integer.is<Value::BigInt>(), kExceedsU64);
    set_if(!to_exact_double(integer), kExceedsF64);
  }
  return flags;
}

void CsvColumn::merge(const CsvColumn& other) {
  flags_ |= other.flags_;
  for (std::size_t index = 0; index < number_flags_.size(); ++index) {
    number_flags_[index] |= other.number_flags_[index];
  }
  number_count_ += other.number_count_;
  text_count_ += other.text_count_;
  // A line number would not say which file it is in.
  first_text_line_ = 0;
  add_unit(other.unit_);
}

bool CsvColumn::has_number_flag(DecimalMark mark, NumberFlag flag) const {
  return (number_flags_[std::to_underlying(mark)] & flag) != 0;
}

void CsvColumn::report_decimal_mark(DecimalMarks& marks) const {
  const auto is_only_mark = [&](DecimalMark mark, DecimalMark other) {
    return text_count_ == 0 && has_number_flag(mark, kHasDecimalMark) &&
           !has_number_flag(mark, kHasParseError) && has_number_flag(other, kHasParseError);
  };
  marks.has_point |= is_only_mark(DecimalMark::kPoint, DecimalMark::kComma);
  marks.has_comma |= is_only_mark(DecimalMark::kComma, DecimalMark::kPoint);
}

// Empty if neither mark parses every number, or if both do and the table does not decide.
std::optional<DecimalMark> CsvColumn::resolve_decimal_mark(DecimalMarks table_marks) const {
  using enum DecimalMark;
  const bool point_parses = !has_number_flag(kPoint, kHasParseError);
  const bool comma_parses = !has_number_flag(kComma, kHasParseError);
  if (!point_parses || !comma_parses) {
    return point_parses || comma_parses ? std::optional(point_parses ? kPoint : kComma)
                                        : std::nullopt;
  }
  if (table_marks.has_point != table_marks.has_comma) {
    return table_marks.has_point ? kPoint : kComma;
  }
  return (flags_ & kHasComma) == 0 ? std::optional(kPoint) : std::nullopt;
}

DecimalMark CsvColumn::choose_decimal_mark(TypeKind kind, DecimalMarks table_marks) const {
  using enum DecimalMark;
  if (kind != TypeKind::kF32 && kind != TypeKind::kF64) {
    for (const DecimalMark mark : {kPoint, kComma}) {
      if (!has_number_flag(mark, kHasParseError) && !has_number_flag(mark, kHasReal)) {
        return mark;
      }
    }
  }
  return resolve_decimal_mark(table_marks)
      .value_or(has_number_flag(kComma, kHasParseError) ? kPoint : kComma);
}

void CsvColumn::infer_number_type(DecimalMarks table_marks, CsvColumnType& result) const {
  const std::optional<DecimalMark> mark = resolve_decimal_mark(table_marks);
  if (!mark || (flags_ & kHasMixedUnits) != 0) {
    const bool is_ambiguous = !mark && !has_number_flag(DecimalMark::kPoint, kHasParseError);
    result.text_reason = is_ambiguous ? TextReason::kAmbiguousComma : TextReason::kMixedNotation;
    return;
  }
  const auto has = [&](NumberFlag flag) { return has_number_flag(*mark, flag); };
  const bool exceeds_integers = has(kExceedsU64) || (has(kExceedsI64) && has(kHasNegative));
  if (has(kHasLeadingZero) || (has(kHasPlusSign) && !has(kHasNegative) && !has(kHasReal))) {
    result.text_reason = TextReason::kLeadingZeroOrPlus;
  } else if (has(kHasReal) ? has(kExceedsF64) : exceeds_integers) {
    result.text_reason = TextReason::kTooManyDigits;
  } else if (has(kHasDoubtfulGroups) && !has(kHasReal) && !table_marks.has_comma) {
    result.text_reason = TextReason::kMixedNotation;
  } else {
    using enum TypeKind;
    const TypeKind integer_kind = has(kExceedsI64) ? kU64 : (has(kExceedsI32) ? kI64 : kI32);
    result.field.type.kind = has(kHasReal) ? kF64 : integer_kind;
    result.decimal_mark = *mark;
    result.has_group_separators = has(kHasGroups);
    result.has_unit = !unit_.empty();
  }
}

CsvColumnType CsvColumn::infer_type(DecimalMarks table_marks) const {
  CsvColumnType result;
  Type& type = result.field.type;
  type.kind = (flags_ & kHasNonNull) == 0 ? TypeKind::kI32 : TypeKind::kString;
  const unsigned boolean_flags = flags_ & (kHasBoolean | kHasT | kHasF);
  if (number_count_ == 0) {
    if (text_count_ == 0 && (boolean_flags == kHasBoolean || boolean_flags == (kHasT | kHasF))) {
      type.kind = TypeKind::kBool;
    }
  } else if (text_count_ == 0 && boolean_flags == 0) {
    infer_number_type(table_marks, result);
  } else if (number_count_ > text_count_) {
    result.text_reason = TextReason::kSomeText;
    result.first_text_line = first_text_line_;
  }
  result.has_null_markers = type.kind != TypeKind::kString && (flags_ & kHasNullMarker) != 0;
  if (result.has_null_markers || (flags_ & kHasNull) != 0) {
    type = {.kind = TypeKind::kNullable, .members = {{.type = type}}};
  }
  result.field.omittable = (flags_ & kHasAbsent) != 0;
  return result;
}

}  // namespace serbench::input
