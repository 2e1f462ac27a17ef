// Determines the type of a CSV column from all of its cells.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "input/formats/csv_number.hpp"
#include "model/schema.hpp"
#include "support/csv_row.hpp"

namespace serbench::input {

// The decimal marks that occur unambiguously anywhere in a table.
struct DecimalMarks {
  bool has_point = false;
  bool has_comma = false;
};

// Why a column that holds numbers is typed as text.
enum class TextReason : std::uint8_t {
  kLeadingZeroOrPlus,
  kTooManyDigits,
  kAmbiguousComma,
  kMixedNotation,
  kSomeText,
};

struct CsvColumnType {
  // Without its name.
  Member field;
  DecimalMark decimal_mark = DecimalMark::kPoint;
  std::optional<TextReason> text_reason;
  // Of the first cell that is no number, for kSomeText; 0 if unknown.
  std::size_t first_text_line = 0;
  // Each is true only if the column is not text.
  bool has_null_markers = false;
  bool has_group_separators = false;
  bool has_unit = false;
};

class CsvColumn {
 public:
  void add_cell(const CsvCell& cell, std::size_t line);
  void add_absent_cell() { flags_ |= kHasAbsent; }
  // Adds the cells of the same column in another file.
  void merge(const CsvColumn& other);

  bool is_empty() const { return (flags_ & kHasContent) == 0; }

  bool has_only_numbers() const { return number_count_ > 0 && text_count_ == 0; }

  // Sets the mark in `marks` that this column's numbers have, if only one mark parses them.
  void report_decimal_mark(DecimalMarks& marks) const;

  CsvColumnType infer_type(DecimalMarks table_marks) const;

  // The mark with which to parse the cells as numbers of `kind`, which the user has declared.
  DecimalMark choose_decimal_mark(TypeKind kind, DecimalMarks table_marks) const;

 private:
  enum ColumnFlag : std::uint16_t {
    kHasContent = 1U << 0U,
    kHasNull = 1U << 1U,
    kHasAbsent = 1U << 2U,
    kHasNullMarker = 1U << 3U,
    kHasBoolean = 1U << 4U,
    // PostgreSQL's spelling of booleans.
    kHasT = 1U << 5U,
    kHasF = 1U << 6U,
    // In a number.
    kHasComma = 1U << 7U,
    kHasMixedUnits = 1U << 8U,
    // A cell other than a database's spelling of null.
    kHasNonNull = 1U << 9U,
  };

  enum NumberFlag : std::uint16_t {
    kHasParseError = 1U << 0U,
    kHasReal = 1U << 1U,
    kHasDecimalMark = 1U << 2U,
    kHasNegative = 1U << 3U,
    kHasPlusSign = 1U << 4U,
    kHasLeadingZero = 1U << 5U,
    kExceedsI32 = 1U << 6U,
    kExceedsI64 = 1U << 7U,
    kExceedsU64 = 1U << 8U,
    kExceedsF64 = 1U << 9U,
    kHasGroups = 1U << 10U,
    // Spaces or points, which also group the digits of phone numbers and IP addresses.
    kHasDoubtfulGroups = 1U << 11U,
  };

  static unsigned get_number_flags(const std::optional<CsvNumber>& number);
  bool add_number(std::string_view text);
  void add_unit(std::string_view unit);
  bool has_number_flag(DecimalMark mark, NumberFlag flag) const;
  std::optional<DecimalMark> resolve_decimal_mark(DecimalMarks table_marks) const;
  void infer_number_type(DecimalMarks table_marks, CsvColumnType& result) const;

  unsigned flags_ = 0;
  // For each DecimalMark, the flags of the numbers when parsed with it.
  std::array<unsigned, 2> number_flags_{};
  std::size_t number_count_ = 0;
  std::size_t text_count_ = 0;
  std::size_t first_text_line_ = 0;
  std::string_view unit_;
};

}  // namespace serbench::input
