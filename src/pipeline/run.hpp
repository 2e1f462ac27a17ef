// The pipelines of `run`, `compare` and `audit`.
#pragma once

#include <array>
#include <functional>

#include "model/benchmark_key.hpp"
#include "model/benchmark_result.hpp"
#include "pipeline/run_spec.hpp"

namespace serbench {

using ShowRun = std::function<void(const fs::path& directory)>;

// Builds, checks, audits and times. Returns the run directory. A long run first calls
// `show_preview` with a provisional one.
fs::path run_benchmarks(const RunSpec& run_spec, const Destination& destination,
                        const ShowRun& show_preview);

// Makes two runs whose launches are interleaved, in the subdirectories `a` and `b` of a new one.
std::array<fs::path, 2> run_interleaved(const std::array<RunSpec, 2>& run_specs,
                                        const std::optional<fs::path>& directory);

enum class AuditSubject : std::uint8_t { kContract, kProtocol };

struct AuditRecord {
  BenchmarkKey key;
  BenchmarkResult result;
};

// Builds and audits without the cache, stream routes included. Returns a record for each row and
// type.
std::vector<AuditRecord> run_audit(RunSpec run_spec, AuditSubject subject);

}  // namespace serbench
