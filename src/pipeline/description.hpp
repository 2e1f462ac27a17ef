// Fills in the content of run.json.
#pragma once

#include "pipeline/run_plan.hpp"
#include "results/run_directory.hpp"

namespace serbench {

// `mode` and `benchmarks` differ from the plan's in a provisional run.
RunDescription describe_run(const RunPlan& plan, const Mode& mode,
                            std::span<const ValidatedBenchmark> benchmarks);

// Records the benchmarks' results and the description.
void begin_run(std::span<const ValidatedBenchmark> benchmarks, RunDescription description,
               RunWriter& writer);

}  // namespace serbench
