// The CSV of users' data and of run directories, and the paths of --records and --exclude.
#include <algorithm>

#include "input/path.hpp"
#include "results/csv.hpp"
#include "support/csv_row.hpp"
#include "support/error.hpp"
#include "target.hpp"

namespace {

using namespace serbench;

void parse_user_csv(std::string_view text, CsvDialect dialect) {
  CsvRow row;
  for (; !text.empty(); text.remove_prefix(row.byte_count)) {
    row.parse(text, dialect);
    ensure(row.byte_count > 0 && row.byte_count <= text.size());
    for (const CsvCell& cell : row.cells) {
      ensure(!cell.get_text().contains('\r'));
    }
  }
}

void split_stored_csv(std::string_view text) {
  std::vector<std::string> fields;
  if (text.find_first_of("\r\n") == std::string_view::npos) {
    split_csv(escape_csv_field(text) + "," + escape_csv_field(text), fields);
    ensure(fields == std::vector(2, std::string(text)));
  }
}

void read_path(std::string_view text) {
  std::string spelt;
  try {
    spelt = input::format_path(input::Path("--records", text).steps);
  } catch (const InputError&) {
    return;
  }
  ensure(input::format_path(input::Path("--records", spelt).steps) == spelt);
}

}  // namespace

void fuzz(std::string_view input) {
  parse_user_csv(input, {});
  parse_user_csv(input, {.separator = ' '});
  parse_user_csv(input, {.has_quoting = false, .has_padding = true});
  split_stored_csv(input);
  read_path(input);
}
