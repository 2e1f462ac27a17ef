#pragma once

#include "results/run_directory.hpp"
#include "sampling/benchmark.hpp"

namespace serbench {

// Continues the run in the writer's directory. Returns `benchmarks` with the failures that it has
// stored. Throws InputError if `description` differs from the stored one in what affects times.
std::vector<ValidatedBenchmark> resume_run(std::vector<ValidatedBenchmark> benchmarks,
                                           RunDescription description, RunWriter& writer);

}  // namespace serbench
