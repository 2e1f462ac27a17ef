#include "results/csv.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "support/csv_row.hpp"
#include "support/error.hpp"

namespace serbench {
namespace {

bool needs_apostrophe(std::string_view text) {
  return !text.empty() && std::string_view("=+-@\t'").contains(text.front());
}

}  // namespace

std::string escape_csv_field(std::string_view text) {
  std::string field = (needs_apostrophe(text) ? "'" : "") + std::string(text);
  std::ranges::replace_if(
      field, [](char character) { return character == '\n' || character == '\r'; }, ' ');
  if (field.find_first_of(",\"") == std::string::npos) {
    return field;
  }
  return '"' + boost::replace_all_copy(field, "\"", "\"\"") + '"';
}

void split_csv(std::string_view line, std::vector<std::string>& fields) {
  // Reused, so that a file of a million samples allocates nothing per line.
  thread_local CsvRow row;
  row.parse(line, {});
  if (row.end != CsvRow::End::kEndOfText) {
    throw InputError("malformed CSV at column {}", row.byte_count + 1);
  }
  fields.resize(row.cells.size());
  auto field = fields.begin();
  for (const CsvCell& cell : row.cells) {
    const std::size_t prefix_size = !cell.raw.empty() && cell.raw.front() == '\'' ? 1 : 0;
    const std::string_view raw(cell.raw.data() + prefix_size, cell.raw.size() - prefix_size);
    if (cell.is_quoted) {
      *field = CsvCell{.raw = raw, .is_quoted = true}.get_text();
    } else {
      field->clear();
      field->append(raw);
    }
    ++field;
  }
}

}  // namespace serbench
