// The columns of one or more CSV files, and the conversion of their cells from text to values.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "input/formats/csv_column.hpp"
#include "input/formats/readers.hpp"

namespace serbench::input {

class CsvTable {
 public:
  // Columns are matched by name. One that a file lacks is absent from that file's records.
  void add_file(const std::vector<std::string>& names, const std::vector<CsvColumn>& columns);

  // Converts the text cells of `reading.records`, and sets `reading.declared`. `user_type` is that
  // of --type or null, and overrides the type of each column that it has.
  void convert_records(SampledFile& result, const Type* user_type) const;

 private:
  std::vector<std::string> names_;
  std::vector<CsvColumn> columns_;
  std::unordered_map<std::string, std::size_t> index_by_name_;
};

}  // namespace serbench::input
