// Restricts stored runs to some of their rows and cells.
#pragma once

#include <span>
#include <vector>

#include "results/run_directory.hpp"
#include "support/error.hpp"
#include "support/names.hpp"

namespace serbench {

// An empty list accepts everything. Names match in any letter case.
struct ReportFilter {
  std::vector<std::string> languages;
  std::vector<std::string> formats;
  // Rows, or runners: a runner's name selects all its rows unless a row has that name.
  std::vector<std::string> serializers;
  std::vector<std::string> data_sets;
  std::vector<std::string> types;
  std::vector<std::size_t> batch_sizes;
};

struct FilterError : InputError {
  using InputError::InputError;
};

// Removes the entries that `filter` rejects. Throws FilterError if it names a value that no run
// has, or if no entry remains.
void apply_filter(ReportFilter filter, std::span<StoredRun> runs);

}  // namespace serbench
