// parquet-testing. A few of its files have their values in a CSV companion file, which has no
// types.
#include <boost/algorithm/string/trim.hpp>
#include <charconv>
#include <sstream>

#include "compliance/suites/importer.hpp"
#include "compliance/values.hpp"
#include "results/csv.hpp"

namespace serbench {
namespace {

Value csv_cell(const std::string& text) {
  if (text.empty()) {
    return {};
  }
  std::int64_t number = 0;
  std::from_chars(text.data(), std::to_address(text.end()), number);
  return std::to_string(number) == text ? make_choice({number, text}) : text;
}

Value csv_rows(const fs::path& file) {
  std::istringstream lines(read_file(file));
  std::vector<std::string> names;
  std::vector<std::string> cells;
  Value::List rows;
  for (std::string line; std::getline(lines, line);) {
    boost::trim_right(line);
    if (names.empty()) {
      split_csv(line, names);
      continue;
    }
    split_csv(line, cells);
    Value::Map row;
    for (const std::string& spelt : names) {
      // One header has a stray space, and one file ends its column names with a colon.
      const std::string name = boost::trim_copy(spelt);
      const bool colons = file.stem() == "delta_encoding_required_column_expect";
      row.emplace_back(colons ? name + ":" : name, csv_cell(cells.at(row.size())));
    }
    rows.emplace_back(std::move(row));
  }
  return rows;
}

}  // namespace

std::vector<Case> read_parquet_testing(const fs::path& root) {
  std::vector<Case> cases;
  for (const fs::path& file : list_directory(root / "data")) {
    const fs::path expected_file = file.parent_path() / (file.stem().string() + "_expect.csv");
    if (file.extension() == ".parquet" && fs::exists(expected_file)) {
      cases.push_back({.id = file.filename(),
                       .versions = {"file-format"},
                       .input = read_file(file),
                       .decoded = csv_rows(expected_file)});
    }
  }
  return cases;
}

}  // namespace serbench
