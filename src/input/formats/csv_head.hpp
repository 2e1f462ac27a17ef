// The first rows of a CSV file, parsed in the dialect that fits them best.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "support/csv_row.hpp"

namespace serbench::input {

struct CsvHeadRow : CsvRow {
  // Of the row's start in the text.
  std::size_t offset = 0;
  std::size_t preceding_newline_count = 0;
};

struct CsvHead {
  CsvDialect dialect;
  // Without blank rows.
  std::vector<CsvHeadRow> rows;
  // The most frequent number of cells in a row; the greater one in a tie.
  std::size_t width = 0;
};

// The start of a file, after its comment lines.
struct CsvHeadText {
  std::string_view text;
  // If false, `text` may end within a row.
  bool is_whole_file = false;
  // The extension is .csv or .tsv.
  bool has_table_extension = false;
  // From a `sep=` line.
  std::optional<char> separator;
};

CsvHead parse_csv_head(const CsvHeadText& input);

// True if `row`, parsed from the start of `text`, is malformed or spans lines, while each of its
// lines has `width` cells when quotes are ordinary characters.
bool has_stray_quotes(const CsvRow& row, std::string_view text, char separator, std::size_t width);

// What the text of a cell looks like. A header differs in this from the cells below it.
enum class CellKind : std::uint8_t {
  kMissing,
  kText,
  kNumber,
  // A number with a currency or percent sign.
  kAmount,
  kBoolean,
  // Digits and punctuation: a date, a time, an IP address or a phone number.
  kDigits,
  // An e-mail address, a URL, a UUID or a hash.
  kIdentifier,
};

CellKind classify_cell(const CsvCell& cell);

}  // namespace serbench::input
