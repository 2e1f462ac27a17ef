// Everything that is known about one row in one cell, except its timing samples.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/failure.hpp"
#include "model/status.hpp"

namespace serbench {

// What a row declares in its first frame. docs/protocol.md defines each member.
struct RowFacts {
  struct ContractException {
    std::string kind;
    std::string reason;
  };

  std::string version;
  std::vector<std::string> claims;
  std::vector<std::string> options;
  std::string writer;
  std::string reader;
  std::string message;
  std::string fields;
  std::string stream_mode;
  bool reuses_buffer = false;
  bool reuses_result = false;
  bool borrows_input = false;
  bool validates_input = true;
  std::vector<ContractException> exceptions;

  bool has_exception(std::string_view kind) const {
    return std::ranges::contains(exceptions, kind, &ContractException::kind);
  }
};

// One direction of one route. All values are per call.
struct OperationResult {
  // Used only to size the first timing windows.
  double estimated_ns = 0;
  std::optional<double> allocations;
  std::optional<double> peak_bytes;
  std::optional<double> p50_ns;
  std::optional<double> p95_ns;
  std::optional<double> p99_ns;
};

struct RouteResult {
  RouteId route;
  // The mean payload size in bytes.
  double size = 0;
  OperationResult write;
  OperationResult read;

  auto& get_operation(this auto& self, Direction direction) {
    return direction == Direction::kWrite ? self.write : self.read;
  }
};

// Over several pools, the last verdict in this order wins.
enum class CheckVerdict : std::uint8_t { kNotApplicable, kNotChecked, kPassed, kFailed };

struct CheckResult {
  std::string name;
  CheckVerdict verdict = CheckVerdict::kNotApplicable;
  Diagnostic evidence;
};

// Times are per payload.
struct CompressionResult {
  // Compressed size over uncompressed size.
  double ratio = 1;
  double compress_ns = 0;
  double decompress_ns = 0;
};

struct BenchmarkResult {
  std::optional<Failure> failure;
  // The encodings that replace kinds which the format lacks, such as Base64 for bytes.
  std::vector<std::string> fallback_encodings;
  // The row takes untyped values, so it has no end-to-end scope.
  bool library_only = false;

  // From the fidelity check. `routes` is sorted by key.
  std::optional<RowFacts> facts;
  std::vector<RouteResult> routes;

  // From the audit.
  std::vector<CheckResult> checks;
  std::optional<bool> validates_utf8;
  std::optional<bool> rejects_truncated;

  // From the sampler. `compression` is by codec, and `memcpy_ns` by repetition.
  std::map<std::string, CompressionResult> compression;
  std::map<std::size_t, double> memcpy_ns;
  // Warm-up reached its time limit before the times were stable.
  bool unsettled = false;

  bool is_ok() const { return !failure; }
  Status get_status() const { return failure ? failure->get_status() : Status::kOk; }

  // Returns the names of the checks that apply but could not run.
  std::vector<std::string> list_unchecked_checks() const {
    std::vector<std::string> names;
    for (const CheckResult& check : checks) {
      if (check.verdict == CheckVerdict::kNotChecked) {
        names.push_back(check.name);
      }
    }
    return names;
  }

  const RouteResult* find_route(const RouteId& route) const {
    const auto found = std::ranges::find(routes, route, &RouteResult::route);
    return found == routes.end() ? nullptr : &*found;
  }
};

}  // namespace serbench
