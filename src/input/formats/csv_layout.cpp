#include "input/formats/csv_layout.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "input/formats/csv_number.hpp"

namespace serbench::input {
namespace {

using HeadRows = std::span<const CsvHeadRow>;

constexpr std::size_t kMaxTitleRows = 10;

enum class RowEvidence : std::uint8_t { kNone, kHeader, kRecord };

// The numbers in `row`, or nothing if one is not a plain integer.
std::vector<int> get_integer_cells(const CsvRow& row) {
  std::vector<int> numbers;
  for (const CsvCell& cell : row.cells) {
    if (classify_cell(cell) > CellKind::kText &&
        std::from_chars(cell.raw.begin(), cell.raw.end(), numbers.emplace_back()).ptr !=
            cell.raw.end()) {
      return {};
    }
  }
  return numbers;
}

// Ascending years, or the indexes that a data frame gives to unnamed columns.
bool has_numeric_names(HeadRows rows) {
  const auto are_years = [](const std::vector<int>& numbers) {
    return !numbers.empty() &&
           std::ranges::all_of(numbers, [](int number) { return number >= 1800 && number < 2200; });
  };
  const std::vector<int> numbers = get_integer_cells(rows.front());
  if (numbers.size() < 2 || rows.size() < 2 ||
      std::ranges::adjacent_find(numbers, std::greater_equal()) != numbers.end()) {
    return false;
  }
  return (are_years(numbers) && !are_years(get_integer_cells(rows[1]))) ||
         (numbers.front() == 0 && std::cmp_equal(numbers.back(), numbers.size() - 1));
}

// Compares each cell of the first row with the column below it, which is `column_shift` further on.
RowEvidence get_row_evidence(HeadRows rows, std::size_t column_shift = 0) {
  constexpr std::size_t kMaxComparedRows = 50;
  const CsvHeadRow& first = rows.front();
  std::vector<const CsvHeadRow*> later_rows;
  for (const CsvHeadRow& row : rows.subspan(1, std::min(rows.size() - 1, kMaxComparedRows))) {
    // Concatenated files repeat their header.
    if (!std::ranges::equal(row.cells, first.cells, {}, &CsvCell::raw, &CsvCell::raw)) {
      later_rows.push_back(&row);
    }
  }
  bool resembles_record = false;
  for (std::size_t index = 0; index < first.cells.size(); ++index) {
    const CellKind kind = classify_cell(first.cells[index]);
    if (kind == CellKind::kMissing) {
      continue;
    }
    std::map<CellKind, std::size_t> kind_counts;
    std::size_t typed_count = 0;
    std::size_t repeat_count = 0;
    for (const CsvHeadRow* row : later_rows) {
      if (index + column_shift < row->count_used_cells() &&
          (row->count_used_cells() > 1 || first.cells.size() == 1 || kind != CellKind::kText)) {
        const CsvCell& cell = row->cells[index + column_shift];
        const CellKind later_kind = classify_cell(cell);
        ++kind_counts[later_kind];
        typed_count += later_kind > CellKind::kText ? 1 : 0;
        repeat_count += cell.raw == first.cells[index].raw ? 1 : 0;
      }
    }
    if (kind_counts[kind] == 0 && typed_count > kind_counts[CellKind::kText]) {
      return RowEvidence::kHeader;
    }
    resembles_record |= kind != CellKind::kText || repeat_count >= 2;
  }
  return resembles_record && !has_numeric_names(rows) ? RowEvidence::kRecord : RowEvidence::kNone;
}

bool may_be_header(HeadRows rows) { return get_row_evidence(rows) != RowEvidence::kRecord; }

bool has_row_names(HeadRows rows, std::size_t width) {
  const CsvHeadRow& header = rows.front();
  const HeadRows records = rows.subspan(1);
  std::set<std::string_view> row_names;
  const auto has_new_name = [&](const CsvHeadRow& row) {
    return row.cells.size() == width && row_names.insert(row.cells.front().raw).second;
  };
  const auto is_full = [&](const CsvHeadRow& row) { return row.count_used_cells() == width; };
  if (header.cells.size() + 1 != width || !std::ranges::any_of(records, is_full) ||
      !std::ranges::all_of(records, has_new_name)) {
    return false;
  }
  // The alternative is a title above the table.
  const RowEvidence second_row = get_row_evidence(records);
  if (std::ranges::all_of(header.cells, &CsvCell::is_quoted)) {
    return second_row == RowEvidence::kRecord || (second_row == RowEvidence::kNone && width > 2);
  }
  return width > 2 && second_row == RowEvidence::kRecord &&
         get_row_evidence(rows, 1) == RowEvidence::kHeader;
}

std::ptrdiff_t count_typed_cells(const CsvRow& row) {
  return std::ranges::count_if(
      row.cells, [](const CsvCell& cell) { return classify_cell(cell) > CellKind::kText; });
}

// Notes in a spreadsheet: rows of text with empty cells, then a complete row of text, then records.
bool is_spreadsheet_note(HeadRows rows) {
  const auto is_note = [](const CsvHeadRow& row) {
    return count_typed_cells(row) == 0 &&
           std::ranges::contains(row.cells, std::string_view(), &CsvCell::raw);
  };
  const auto note_count =
      static_cast<std::size_t>(std::ranges::find_if_not(rows, is_note) - rows.begin());
  const HeadRows table = rows.subspan(note_count);
  const auto is_record = [](const CsvHeadRow& row) { return count_typed_cells(row) >= 2; };
  // Only a header with no name for its first column could pass for one note.
  const bool may_be_index_header = note_count == 1 && rows.front().cells.front().raw.empty();
  return note_count > 0 && !may_be_index_header && table.size() > 3 &&
         count_typed_cells(table.front()) == 0 &&
         std::ranges::all_of(table.subspan(1, 3), is_record) &&
         std::ranges::none_of(table.front().cells, [](const CsvCell& cell) {
           return classify_cell(cell) == CellKind::kMissing;
         });
}

// True if the second row has no value of the kinds that several columns below it have.
bool has_second_header_row(HeadRows rows) {
  return rows.size() > 3 && rows[1].is_well_formed() && count_typed_cells(rows[1]) == 0 &&
         count_typed_cells(rows[2]) >= 2 &&
         get_row_evidence(rows.subspan(1)) == RowEvidence::kHeader;
}

// A spreadsheet's merged cells leave a row of group names with gaps above the header.
bool is_group_header(HeadRows rows) {
  const auto count_names = [](const CsvHeadRow& row) {
    return std::ranges::count_if(row.cells, [](const CsvCell& cell) { return !cell.raw.empty(); });
  };
  return has_second_header_row(rows) && count_names(rows[0]) < count_names(rows[1]);
}

// Unlike a record, a row of units has no word in a text column.
bool has_units_row(HeadRows rows) {
  if (!rows.front().is_well_formed() || !has_second_header_row(rows) || !may_be_header(rows)) {
    return false;
  }
  for (std::size_t index = 0; index < std::min(rows[1].cells.size(), rows[2].cells.size());
       ++index) {
    if (classify_cell(rows[2].cells[index]) == CellKind::kText &&
        rows[1].cells[index].raw.find_first_not_of("-= ") != std::string_view::npos) {
      return false;
    }
  }
  return true;
}

// A title is narrower than a header that follows soon after it.
bool is_title(HeadRows rows, std::size_t width) {
  if (is_group_header(rows) || is_spreadsheet_note(rows)) {
    return true;
  }
  const CsvHeadRow& row = rows.front();
  const std::size_t used_count = row.count_used_cells();
  const HeadRows nearby = rows.first(std::min(rows.size(), kMaxTitleRows + 1));
  const auto wider = std::ranges::find_if(
      nearby, [&](const CsvHeadRow& later) { return later.count_used_cells() > used_count; });
  if (row.cells.size() > width) {
    return wider == nearby.end() && rows.size() > 2 && rows[1].cells.size() == width &&
           get_row_evidence(rows.subspan(1)) == RowEvidence::kHeader;
  }
  if (wider == nearby.end() || width < 2) {
    return false;
  }
  const HeadRows from_wider = rows.subspan(wider - nearby.begin());
  if (used_count == 1 && classify_cell(row.cells.front()) == CellKind::kText &&
      (row.cells.size() == 1 ||
       (wider->count_used_cells() > 2 && classify_cell(wider->cells.front()) > CellKind::kText))) {
    return true;
  }
  return may_be_header(from_wider) &&
         (row.cells.size() < width || 2 * used_count <= wider->count_used_cells());
}

std::vector<std::string> get_header_names(const CsvRow& row) {
  std::vector<std::string> names;
  names.reserve(row.cells.size());
  for (const CsvCell& cell : row.cells) {
    names.push_back(cell.is_quoted ? cell.get_text() : std::string(trim_cell(cell.raw)));
  }
  return names;
}

// The names in a header that starts with `#`, as in "#id,name" or NumPy's "# x y z".
std::optional<std::vector<std::string>> parse_comment_header(std::string_view comment,
                                                             const CsvHead& head,
                                                             RowEvidence first_row) {
  const bool has_prefix = comment.starts_with("# ");
  if (comment.empty() || first_row == RowEvidence::kHeader ||
      (has_prefix && first_row != RowEvidence::kRecord)) {
    return {};
  }
  comment.remove_prefix(has_prefix ? 2 : 0);
  CsvRow row;
  row.parse(comment, {.separator = head.dialect.separator, .has_padding = true});
  if (head.dialect.separator == ' ' && comment.contains(',')) {
    row.parse(comment, {.has_padding = true});
  }
  const bool is_prose =
      (head.width == 1 || (comment.contains(", ") && !head.dialect.has_padding)) &&
      std::ranges::any_of(row.cells, [](const CsvCell& cell) { return cell.raw.contains(' '); });
  // A spreadsheet pads a comment with separators.
  const bool is_padded_comment = head.width > 1 && row.count_used_cells() == 1;
  if (!row.is_well_formed() || row.cells.size() != head.width || is_prose || is_padded_comment ||
      (head.width == 1 && first_row != RowEvidence::kRecord)) {
    return {};
  }
  return get_header_names(row);
}

// The index of the first row that mostly consists of field names of `type`.
std::optional<std::size_t> find_declared_header(HeadRows rows, const Type& type) {
  std::set<std::string_view> field_names;
  for (const Member& field : type.members) {
    field_names.insert(field.name);
  }
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const auto match_count = static_cast<std::size_t>(std::ranges::count_if(
        get_header_names(rows[index]),
        [&](const std::string& name) { return !name.empty() && field_names.contains(name); }));
    if (2 * match_count > field_names.size()) {
      return index;
    }
  }
  return {};
}

// A spreadsheet quotes a comment line that contains the separator.
std::size_t count_title_rows(HeadRows rows, std::size_t width, bool may_have_header) {
  std::size_t count = 0;
  for (std::size_t limit = kMaxTitleRows; count < limit && count + 1 < rows.size(); ++count) {
    const CsvHeadRow& row = rows[count];
    if (row.cells.front().raw.starts_with('#') && row.count_used_cells() == 1 && width > 1) {
      ++limit;
    } else if ((may_have_header ? has_row_names(rows.subspan(count), width)
                                : row.count_used_cells() > 1) ||
               !is_title(rows.subspan(count), width)) {
      break;
    }
  }
  return count;
}

}  // namespace

CsvLayout find_csv_layout(const CsvHead& head, const CsvLayoutHints& hints) {
  CsvLayout layout;
  if (head.rows.empty()) {
    return layout;
  }
  const bool may_have_header = hints.has_header != false;
  const bool has_record_type =
      hints.user_type != nullptr && hints.user_type->kind == TypeKind::kRecord;
  layout.title_row_count = count_title_rows(head.rows, head.width, may_have_header);
  std::optional<std::size_t> declared_header;
  if (has_record_type && may_have_header) {
    const std::size_t row_count =
        std::min(head.rows.size(), layout.title_row_count + kMaxTitleRows);
    declared_header = find_declared_header(HeadRows(head.rows).first(row_count), *hints.user_type);
    layout.title_row_count = declared_header.value_or(layout.title_row_count);
  }
  const HeadRows rows = HeadRows(head.rows).subspan(layout.title_row_count);
  const CsvHeadRow& first = rows.front();
  layout.byte_count = first.offset;
  layout.newline_count = first.preceding_newline_count;
  layout.has_row_names = may_have_header && has_row_names(rows, head.width);
  const bool declares_only_text =
      has_record_type && std::ranges::all_of(hints.user_type->members, [](const Member& field) {
        return field.type.kind == TypeKind::kString;
      });
  layout.has_units_row = may_have_header && !declares_only_text && has_units_row(rows);
  const RowEvidence evidence = declared_header || layout.has_row_names || layout.has_units_row
                                   ? RowEvidence::kHeader
                                   : get_row_evidence(rows);
  const auto comment_names = may_have_header && layout.title_row_count == 0
                                 ? parse_comment_header(hints.last_comment, head, evidence)
                                 : std::nullopt;
  // If no row has the field names of --type, the first is a record unless it differs from the rest.
  const bool defaults_to_header =
      evidence == RowEvidence::kHeader || (evidence == RowEvidence::kNone && !has_record_type);
  const bool type_renames_columns =
      comment_names && has_record_type && hints.user_type->members.size() == head.width &&
      !std::ranges::contains(*comment_names, hints.user_type->members.back().name);
  if (comment_names && !type_renames_columns) {
    layout.header_source = HeaderSource::kComment;
    layout.names = *comment_names;
  } else if (first.is_well_formed() && hints.has_header.value_or(defaults_to_header)) {
    const bool is_certain = hints.has_header.has_value() || evidence == RowEvidence::kHeader;
    layout.header_source = is_certain ? HeaderSource::kFirstRow : HeaderSource::kAssumedFirstRow;
    layout.names = get_header_names(first);
    layout.names.insert(layout.names.begin(), layout.has_row_names ? 1 : 0, "");
    const CsvHeadRow& last = rows[layout.has_units_row ? 1 : 0];
    layout.byte_count = last.offset + last.byte_count;
    layout.newline_count = last.preceding_newline_count + last.newline_count;
  } else {
    layout.names.resize(std::max(first.cells.size(), head.width));
    if (has_record_type && hints.user_type->members.size() == layout.names.size()) {
      std::ranges::transform(hints.user_type->members, layout.names.begin(), &Member::name);
    }
  }
  return layout;
}

}  // namespace serbench::input
