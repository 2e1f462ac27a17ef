// Pools the samples of several stored runs.
#pragma once

#include "results/run_directory.hpp"
#include "stats/statistics.hpp"
#include "support/error.hpp"

namespace serbench {

// Two runs are each valid, but cannot be ranked together.
struct MergeError : InputError {
  MergeError(const fs::path& first, const fs::path& second, std::string description)
      : InputError("cannot merge {} and {}: they differ in {}", first.string(), second.string(),
                   description),
        difference(std::move(description)) {}

  std::string difference;
};

// For an error message about two runs' cells whose `type_hash` differs.
std::string describe_data_difference(const CellDescription& first, const CellDescription& second);

// Which rows of a cell must have been timed on the same CPU model.
enum class SameCpu : std::uint8_t { kForAllRows, kForEachLanguage };

struct EstimatedSeries {
  Series series;
  // The medians of `series`.
  Estimate write;
  Estimate read;
};

// One row in one cell, with the samples of every run that has it. It points into the runs.
struct MergedEntry {
  const StoredRun* run = nullptr;
  const RowDescription* row = nullptr;
  const CellDescription* cell = nullptr;
  const BenchmarkResult* outcome = nullptr;
  // By the route's key.
  std::map<std::string, EstimatedSeries> series;
};

struct MergedRuns {
  std::map<BenchmarkKey, MergedEntry> entries;
  // For each run, the median relative width of its totals' intervals, or 0 if it has none. It is
  // taken before merging, which pools launches and can hide a noisy run.
  std::vector<double> interval_widths;
};

// Moves the samples out of `runs`. Throws MergeError.
MergedRuns merge_runs(std::span<StoredRun> runs, SameCpu same_cpu);

}  // namespace serbench
