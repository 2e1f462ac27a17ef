#include "pipeline/workload.hpp"

#include <algorithm>

#include "datasets/type_file.hpp"

namespace serbench {

// A user's own type goes to every row that runs a general data set.
bool Workload::runs(const RowSpec& row, const DataType& type) const {
  const std::vector<std::string>& general = config().general_data_sets;
  const std::vector<std::string>& data_sets = config().get_data_sets(row);
  if (type.data_set != kCustomDataSet) {
    return std::ranges::contains(data_sets, type.data_set);
  }
  return data_sets == general || std::ranges::find_first_of(data_sets, general) != data_sets.end();
}

bool Workload::opts_into_streams(const RowSpec& row) const {
  const auto listed = config().stream_opt_in.find(row.runner->language->id);
  return listed == config().stream_opt_in.end() ? row.stream_opt_in
                                                : std::ranges::contains(listed->second, row.name);
}

bool Workload::is_for_any_row(const DataType& type) const {
  return type.data_set == kCustomDataSet;
}

std::optional<std::string> Workload::find_unsupported_reason(const RowSpec& row,
                                                             const DataType& type) const {
  return row.find_unsupported_reason(type);
}

std::optional<std::string> Workload::find_codegen_limit(const RowSpec& /*row*/,
                                                        const DataType& /*type*/) const {
  return {};
}

}  // namespace serbench
