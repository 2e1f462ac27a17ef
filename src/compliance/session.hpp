// Sends cases to one row, and restarts its process after a crash or a timeout.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "compliance/case.hpp"
#include "protocol/launch.hpp"

namespace serbench {

struct CaseResponse {
  // The payload that was written, or the wire encoding of the value that was read.
  std::string content;
  std::optional<FailureKind> error;
  std::string reason;
  // The reader's language cannot tell 3 from 3.0.
  bool one_number_type = false;

  bool refused() const { return error == FailureKind::kRejected; }
  // Returns `reason` on one line, truncated.
  std::string format_error() const;
};

class Session {
 public:
  using Seconds = std::chrono::duration<double>;

  // `timeout` applies to each reply. The process starts at the first request.
  Session(const BuiltRow& row, Seconds timeout) : row_(row), timeout_(timeout) {}

  const RowSpec& spec() const { return *row_.spec; }

  // Throws RunnerError if the row cannot start.
  const RowFacts& facts();
  bool claims(std::string_view version);

  // Each call binds a new adapter, so that no case depends on an earlier one.
  CaseResponse read(const Case& test_case, const std::string& version, const std::string& payload);
  CaseResponse write(const Case& test_case, const std::string& version);

  // Runs `request`. A RunnerError becomes the response's `error` and `reason`.
  CaseResponse send_request(const std::function<std::string(Launch&)>& request);

 private:
  Launch& get_launch();

  BuiltRow row_;
  Seconds timeout_;
  std::optional<Launch> launch_;
  std::optional<RowFacts> facts_;
  int consecutive_timeouts_ = 0;
};

// Whether the row's encoding is one of this version.
bool supports_version(const RowSpec& row, std::string_view version);

}  // namespace serbench
