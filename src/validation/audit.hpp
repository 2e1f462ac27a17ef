// Checks a row against the timing contract. docs/audit.md describes each check.
#pragma once

#include <vector>

#include "protocol/launch.hpp"
#include "validation/audit_data.hpp"

namespace serbench {

struct Audit {
  BuiltRow row;
  const AuditData* data = nullptr;
  // Rows of other libraries that should be able to read this one's bytes.
  std::vector<BuiltRow> reference_decoders;

  // These set the result's `failure`, `checks`, `validates_utf8` and `rejects_truncated`.
  BenchmarkResult run() const;
  BenchmarkResult run_cached() const;
};

// Whether a further reference decoder could change the result of `Audit::run`.
bool needs_another_decoder(const BenchmarkResult& result);

}  // namespace serbench
