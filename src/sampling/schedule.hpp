// The order in which benchmarks are timed. docs/method.md gives the reasons for it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "catalog/config.hpp"
#include "sampling/benchmark.hpp"

namespace serbench {

// One repetition of one benchmark.
struct ScheduledMeasurement {
  std::size_t benchmark_index = 0;
  std::size_t repetition = 0;
  // Its position in the shuffle of its cell's rows for this repetition.
  std::size_t order = 0;
  // Chooses the inputs whose results are checked.
  std::uint64_t seed = 0;
};

// Consecutive repetitions of all rows of one language in one cell.
struct ScheduleBlock {
  std::vector<std::size_t> benchmark_indices;
  std::vector<ScheduledMeasurement> measurements;
};

// Each row is launched once for all blocks of a group, unless `sampling.launch_per` is kRepetition.
struct LaunchGroup {
  Sampling sampling;
  std::vector<ScheduleBlock> blocks;
};

struct Schedule {
  std::size_t repetition_count = 0;
  std::vector<LaunchGroup> groups;
};

// Orders the measurements by language, launch, cell, repetition, and a shuffle of the rows from
// `config.seed`. Benchmarks that have failed keep their positions, so that a failure does not
// change the order of the other rows.
Schedule make_schedule(std::span<const ValidatedBenchmark> benchmarks, const Mode& mode,
                       const Config& config);

}  // namespace serbench
