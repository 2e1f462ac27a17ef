// Exchanges frames with one runner process, which may crash, hang or flood its output.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>

#include "model/failure.hpp"
#include "platform/process.hpp"
#include "serbench/value.hpp"

namespace serbench {

struct RunnerLimits {
  // For each reply.
  std::chrono::duration<double> time{};
  std::size_t memory_bytes = 0;
  // Printed while one reply is awaited.
  std::size_t output_bytes = 0;
};

// what() is the failure's message, without its private detail.
class RunnerError : public std::runtime_error {
 public:
  explicit RunnerError(Failure failure)
      : std::runtime_error(failure.diagnostic.message), failure_(std::move(failure)) {}
  RunnerError(FailureKind kind, Diagnostic diagnostic)
      : RunnerError({.kind = kind, .diagnostic = std::move(diagnostic)}) {}

  const Failure& failure() const { return failure_; }
  const Diagnostic& diagnostic() const { return failure_.diagnostic; }
  FailureKind kind() const { return failure_.kind; }
  Status status() const { return failure_.get_status(); }

 private:
  Failure failure_;
};

// For a reply that does not follow the protocol. `problem` may quote the reply.
Failure make_protocol_failure(std::string problem);

// Every method throws RunnerError.
class Channel {
 public:
  // Receives each failure with all text from the runner in `private_detail`, and returns the
  // failure to throw.
  using FailureFilter = std::function<Failure(Failure)>;

  Channel(const Command& command, RunnerLimits limits, FailureFilter filter_failure);

  // Sends a frame, unless it is null, and waits for the next one.
  Value exchange(const Value& request);

  // Closes the request descriptor, and waits for the process to exit.
  void close_requests();

  int get_pid() const { return process_.pid(); }

  // Applies to each reply from now on.
  void set_timeout(std::chrono::duration<double> timeout) { limits_.time = timeout; }

  // Stops the process, and throws `failure` with the last line that the process printed.
  [[noreturn]] void fail(Failure failure);

 private:
  std::string transfer(std::string_view outgoing);
  void drain_output();
  void read_reply(std::string& incoming);
  std::size_t get_frame_size(std::string_view incoming);
  Failure describe_exit();
  std::string describe_out_of_memory() const;

  Process process_;
  RunnerLimits limits_;
  FailureFilter filter_failure_;
  std::string last_output_;
  std::size_t printed_byte_count_ = 0;
  bool output_open_ = true;
};

}  // namespace serbench
