// Finds the title rows and the header among the first rows of a CSV file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/formats/csv_head.hpp"
#include "model/schema.hpp"

namespace serbench::input {

enum class HeaderSource : std::uint8_t {
  kNone,
  kFirstRow,
  // The first row, although nothing distinguishes it from the records.
  kAssumedFirstRow,
  kComment,
};

struct CsvLayoutHints {
  // From --header or --no-header.
  std::optional<bool> has_header;
  // From --type, or null.
  const Type* user_type = nullptr;
  // The last of the leading `#` lines, which may be the header.
  std::string_view last_comment;
};

struct CsvLayout {
  // Of the text before the first record.
  std::size_t byte_count = 0;
  std::size_t newline_count = 0;
  std::size_t title_row_count = 0;
  HeaderSource header_source = HeaderSource::kNone;
  // The header has no cell for the first column, as in the output of R's write.table.
  bool has_row_names = false;
  // The header is followed by a row of units or dashes.
  bool has_units_row = false;
  // One for each column. Any may be empty or repeated.
  std::vector<std::string> names;
};

CsvLayout find_csv_layout(const CsvHead& head, const CsvLayoutHints& hints);

}  // namespace serbench::input
