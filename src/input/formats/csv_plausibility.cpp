#include "input/formats/csv_plausibility.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "input/formats/readers.hpp"

namespace serbench::input {
namespace {

// True for a line such as `2024-01-01T00:00:00Z {"level":"info"}`.
bool has_json_after_prefix(std::string_view line) {
  const std::size_t start = line.find("{\"");
  return start != std::string_view::npos && line.ends_with('}') &&
         line.find("\":", start) != std::string_view::npos;
}

// True if the first comma precedes the milliseconds of a time, as in "12:00:00,123 INFO message".
bool splits_log_timestamp(const CsvRow& row) {
  if (row.cells.size() < 2 || row.cells[0].is_quoted) {
    return false;
  }
  const std::string_view time = row.cells[0].raw;
  const std::string_view rest = row.cells[1].raw;
  return time.size() >= 8 && time[time.size() - 3] == ':' && time[time.size() - 6] == ':' &&
         rest.size() > 3 && rest.find_first_not_of("0123456789") == 3 && rest[3] != '.';
}

bool is_plausible_name(const std::string& name) {
  constexpr std::size_t kMaxNameLength = 40;
  return name.size() <= kMaxNameLength && name.find_first_of(":={}\"!") == std::string::npos &&
         !name.ends_with('.');
}

// True if some column has only numbers, times or identifiers.
bool has_typed_column(std::span<const CsvHeadRow> records, std::size_t width) {
  for (std::size_t index = 0; index < width; ++index) {
    std::size_t typed_count = 0;
    std::size_t text_count = 0;
    for (const CsvHeadRow& row : records) {
      if (row.cells.size() == width) {
        const CellKind kind = classify_cell(row.cells[index]);
        typed_count += kind > CellKind::kText ? 1 : 0;
        text_count += kind == CellKind::kText ? 1 : 0;
      }
    }
    if (typed_count > 0 && text_count == 0) {
      return true;
    }
  }
  return false;
}

std::optional<std::string_view> find_structure_problem(const CsvHead& head,
                                                       const CsvLayout& layout) {
  const bool has_header_row = layout.header_source == HeaderSource::kFirstRow ||
                              layout.header_source == HeaderSource::kAssumedFirstRow;
  const auto records = std::span(head.rows).subspan(
      layout.title_row_count + (has_header_row ? 1 : 0) + (layout.has_units_row ? 1 : 0));
  const auto is_number = [](const CsvHeadRow& row) {
    const CellKind kind = classify_cell(row.cells.front());
    return row.cells.size() == 1 && (kind == CellKind::kNumber || kind == CellKind::kMissing);
  };
  if (head.width < 2) {
    if (!records.empty() && std::ranges::all_of(records, is_number)) {
      return {};
    }
    return "no separator splits its lines into columns";
  }
  if (head.dialect.separator == ',' && !has_header_row &&
      std::ranges::any_of(records, splits_log_timestamp)) {
    return "its lines are log messages, whose first comma is part of a time";
  }
  const auto irregular_count = static_cast<std::size_t>(std::ranges::count_if(
      records, [&](const CsvHeadRow& row) { return row.cells.size() != head.width; }));
  const bool has_plausible_header = layout.header_source != HeaderSource::kNone &&
                                    std::ranges::all_of(layout.names, is_plausible_name);
  // Under a real header, the reader reports an irregular row with its line.
  if (has_plausible_header && layout.header_source != HeaderSource::kAssumedFirstRow) {
    return {};
  }
  const auto is_long = [&](const CsvHeadRow& row) { return row.count_used_cells() > head.width; };
  if (10 * irregular_count > records.size() || std::ranges::any_of(records, is_long) ||
      layout.names.size() != head.width) {
    return "its lines split into different numbers of cells";
  }
  if (!has_plausible_header && !has_typed_column(records, head.width)) {
    return "it has neither a header nor a column of numbers or times";
  }
  return {};
}

}  // namespace

std::optional<std::string> find_non_table_cause(std::string_view text, const CsvHead& head,
                                                const CsvLayout& layout) {
  if (head.rows.empty()) {
    return {};
  }
  const auto is_json_log_line = [&](const CsvHeadRow& row) {
    const std::string_view rest = text.substr(row.offset);
    return has_json_after_prefix(rest.substr(0, rest.find_first_of("\r\n")));
  };
  // A database export may have a JSON column after a tab.
  const bool splits_json = head.dialect.separator == ',' || head.dialect.separator == ' ';
  if ((splits_json || head.width < 2) && is_json_log_line(head.rows.front())) {
    return "each line has a prefix before its JSON object, so the file is neither NDJSON nor a "
           "table; remove the prefix, as in `sed 's/^[^{]*//' FILE | serbench infer -`";
  }
  return find_structure_problem(head, layout).transform([](std::string_view problem) {
    return fmt::format(
        "the text is not a table: {}. Expected {}; convert it, or pass --header or --no-header "
        "to read it as a table anyway",
        problem, kReadableFormats);
  });
}

}  // namespace serbench::input
