// Detects stored runs that have fewer repetitions than their mode requires.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "results/run_directory.hpp"

namespace serbench {

// A run that was stopped, or is still being written. The counts leave out warm-up.
struct IncompleteRun {
  fs::path directory;
  // Repetitions, summed over every route of every row and cell that is ok.
  std::size_t recorded_count = 0;
  std::size_t expected_count = 0;
};

std::vector<IncompleteRun> find_incomplete_runs(std::span<const StoredRun> runs);

// One sentence with the directory and the share of the samples that it holds.
std::string describe_incomplete_run(const IncompleteRun& run);

}  // namespace serbench
