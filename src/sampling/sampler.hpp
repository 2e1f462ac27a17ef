#pragma once

#include <optional>
#include <span>
#include <vector>

#include "results/run_directory.hpp"
#include "sampling/schedule.hpp"

namespace serbench {

// Times the schedule. `writers` has the destination of each benchmark, and repetitions that it
// already holds are skipped. A benchmark that fails is recorded as failed and not timed again.
// Returns each benchmark's failure, from before or during sampling.
std::vector<std::optional<Failure>> run_schedule(const Schedule& schedule,
                                                 std::span<const ValidatedBenchmark> benchmarks,
                                                 std::span<RunWriter* const> writers);

}  // namespace serbench
