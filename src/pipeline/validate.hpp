// The stages that check benchmarks before they are timed. Each skips those that have failed.
#pragma once

#include <cstdint>
#include <vector>

#include "pipeline/build_set.hpp"

namespace serbench {

using ValidatedBenchmarks = std::vector<ValidatedBenchmark>;

// Adds the build of each row's first reference decoder, so that it is built with the rows.
void add_decoder_builds(const RunPlan& plan, BuildSet& builds);

// Adds each benchmark's facts, sizes, allocations and estimated times.
ValidatedBenchmarks check_benchmark_fidelity(ValidatedBenchmarks benchmarks);

enum class CachePolicy : std::uint8_t { kUse, kBypass };

// Audits each row once for each type. Builds further reference decoders where they are needed.
ValidatedBenchmarks audit_benchmarks(ValidatedBenchmarks benchmarks, const RunPlan& plan,
                                     BuildSet& builds, CachePolicy cache_policy);

// Runs the protocol's acceptance test on the first benchmark of each row and type.
ValidatedBenchmarks check_benchmark_protocols(ValidatedBenchmarks benchmarks);

// Builds the plan's runners, checks fidelity and audits, with cached results where there are any.
ValidatedBenchmarks validate_benchmarks(const RunPlan& plan, BuildSet& builds);

}  // namespace serbench
