#include "input/formats/csv_head.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "input/formats/csv_number.hpp"

namespace serbench::input {
namespace {

constexpr std::size_t kMaxHeadRows = 200;

struct DialectCandidate : CsvHead {
  // Higher for a likelier dialect: the share of rows that it splits, then of rows with `width`.
  std::pair<double, double> score;

  DialectCandidate(const CsvHeadText& input, CsvDialect candidate) : CsvHead{.dialect = candidate} {
    CsvHeadRow row;
    while (row.offset < input.text.size() && rows.size() < kMaxHeadRows) {
      row.parse(input.text.substr(row.offset), dialect);
      const bool is_cut = !input.is_whole_file && row.offset + row.byte_count == input.text.size();
      const bool is_comment = input.text.substr(row.offset).starts_with("# ");
      if (row.count_used_cells() > 0 && !row.is_blank() && !is_comment &&
          (!is_cut || rows.empty())) {
        rows.push_back(row);
      }
      if (row.end == CsvRow::End::kTooManyCells) {
        rows.resize(std::max(rows.size(), 1UZ), row);
        break;
      }
      row.offset += row.byte_count;
      row.preceding_newline_count += row.newline_count;
    }
    compute_score();
  }

  void compute_score() {
    std::map<std::size_t, std::size_t> row_counts;
    for (const CsvHeadRow& row : rows) {
      ++row_counts[row.end == CsvRow::End::kTextAfterQuote ? 1 : row.cells.size()];
    }
    std::size_t max_count = 0;
    for (const auto& [cell_count, row_count] : row_counts) {
      width = row_count >= max_count ? cell_count : width;
      max_count = std::max(max_count, row_count);
    }
    const auto total = static_cast<double>(std::max(rows.size(), 1UZ));
    score = {1 - (static_cast<double>(row_counts[1]) / total),
             static_cast<double>(max_count) / total};
  }
};

// Whether nearly every separator is followed by a space. `head` was parsed with padding.
bool is_padded(const CsvHead& head) {
  std::size_t cell_count = 0;
  std::size_t padded_count = 0;
  for (const CsvHeadRow& row : head.rows) {
    if (row.cells.size() != head.width) {
      continue;
    }
    for (const CsvCell& cell : std::span(row.cells).subspan(1)) {
      if (!cell.is_null()) {
        ++cell_count;
        padded_count += *(cell.raw.data() - (cell.is_quoted ? 2 : 1)) == ' ' ? 1 : 0;
      }
    }
  }
  return padded_count > 0 && 5 * padded_count >= 4 * cell_count;
}

DialectCandidate parse_with_separator(const CsvHeadText& input, char separator) {
  if (DialectCandidate padded(input, {.separator = separator, .has_padding = true});
      is_padded(padded)) {
    return padded;
  }
  DialectCandidate plain(input, {.separator = separator});
  if (separator != '\t' || plain.rows.empty()) {
    return plain;
  }
  // Many TSV writers never quote, so a cell may start with a quote that is part of its text.
  DialectCandidate unquoted(input, {.separator = separator, .has_quoting = false});
  const auto is_stray = [&](const CsvHeadRow& row) {
    return has_stray_quotes(row, input.text.substr(row.offset), separator, unquoted.width);
  };
  const CsvHeadRow& first = plain.rows.front();
  const bool quotes_header =
      std::ranges::any_of(first.cells, &CsvCell::is_quoted) && !is_stray(first);
  return !quotes_header && std::ranges::any_of(plain.rows, is_stray) ? unquoted : plain;
}

// Any prose splits at spaces, so most cells must be numbers or quoted.
bool is_space_separated(const CsvHead& head, bool has_table_extension) {
  if (head.width < 2) {
    return false;
  }
  const CsvHeadRow& first = head.rows.front();
  if (has_table_extension && first.cells.size() != head.width &&
      !std::ranges::all_of(first.cells, &CsvCell::is_quoted)) {
    return false;
  }
  std::size_t row_count = 0;
  std::size_t typed_count = 0;
  for (const CsvHeadRow& row : std::span(head.rows).subspan(head.rows.size() > 1 ? 1 : 0)) {
    if (row.cells.size() == head.width) {
      ++row_count;
      typed_count += std::ranges::count_if(row.cells, [](const CsvCell& cell) {
        return cell.is_quoted || cell.raw == "NA" || classify_cell(cell) == CellKind::kNumber;
      });
    }
  }
  return 2 * row_count >= head.rows.size() &&
         2 * typed_count >= (row_count * head.width) + (has_table_extension ? 1 : 0);
}

// A header of one cell above numbers that each have a comma.
bool is_decimal_comma_column(const CsvHead& head) {
  const auto is_digits = [](const CsvCell& cell) {
    return !cell.is_quoted && classify_cell(cell) != CellKind::kText;
  };
  return head.dialect.separator == ',' && head.width == 2 && head.rows.front().cells.size() == 1 &&
         std::ranges::all_of(std::span(head.rows).subspan(1), [&](const CsvHeadRow& row) {
           return std::ranges::all_of(row.cells, is_digits);
         });
}

}  // namespace

CsvHead parse_csv_head(const CsvHeadText& input) {
  if (input.separator) {
    return parse_with_separator(input, *input.separator);
  }
  // In a tie the earlier separator wins, because the later one is more common inside cells.
  DialectCandidate best = parse_with_separator(input, '\t');
  for (const char separator : {';', ',', '|'}) {
    if (DialectCandidate other = parse_with_separator(input, separator); other.score > best.score) {
      best = std::move(other);
    }
  }
  if (best.rows.empty() || (best.width > 1 && !is_decimal_comma_column(best)) ||
      (best.rows.front().cells.size() > 1 && best.rows.front().is_well_formed())) {
    return best;
  }
  if (DialectCandidate spaces(input, {.separator = ' '});
      is_space_separated(spaces, input.has_table_extension)) {
    return spaces;
  }
  if (best.rows.front().cells.size() > 1) {
    return best;
  }
  // One column, whose cells may contain the other separators.
  return DialectCandidate(input, {.separator = '\t'});
}

bool has_stray_quotes(const CsvRow& row, std::string_view text, char separator, std::size_t width) {
  constexpr std::size_t kMaxInspectedLines = 10;
  const bool is_single_line = row.newline_count == (row.end == CsvRow::End::kLine ? 1 : 0);
  if (width < 2 || (row.is_well_formed() && is_single_line)) {
    return false;
  }
  CsvRow line;
  std::size_t offset = 0;
  for (std::size_t index = 0; index < kMaxInspectedLines && offset < row.byte_count; ++index) {
    line.parse(text.substr(offset), {.separator = separator, .has_quoting = false});
    if (line.cells.size() != width && !line.is_blank()) {
      return false;
    }
    offset += line.byte_count;
  }
  return true;
}

CellKind classify_cell(const CsvCell& cell) {
  constexpr std::size_t kMinHashLength = 24;
  const std::string_view text = trim_cell(cell.raw);
  if (is_null_marker(text)) {
    return CellKind::kMissing;
  }
  for (const DecimalMark mark : {DecimalMark::kPoint, DecimalMark::kComma}) {
    if (const std::optional<CsvNumber> number = parse_csv_number(text, mark)) {
      return number->unit.empty() ? CellKind::kNumber : CellKind::kAmount;
    }
  }
  if (parse_csv_boolean(text).has_value()) {
    return CellKind::kBoolean;
  }
  const auto consists_of = [&](std::string_view characters) {
    return text.find_first_not_of(characters) == std::string_view::npos;
  };
  if (consists_of("0123456789+-.,:/ TZ") && !text.starts_with('T') && !text.starts_with('Z') &&
      text.find_first_of("0123456789") != std::string_view::npos) {
    return CellKind::kDigits;
  }
  const std::size_t at_sign = text.find('@');
  const bool is_email = at_sign != std::string_view::npos && at_sign > 0 &&
                        text.find('.', at_sign) != std::string_view::npos;
  const bool is_hash = text.size() >= kMinHashLength && consists_of("0123456789abcdefABCDEF-");
  return !text.contains(' ') && (is_email || is_hash || text.contains("://"))
             ? CellKind::kIdentifier
             : CellKind::kText;
}

}  // namespace serbench::input
