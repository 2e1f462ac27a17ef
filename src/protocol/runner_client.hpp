// The three requests of docs/protocol.md, with their encoding and the validation of their replies.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/benchmark_result.hpp"
#include "protocol/channel.hpp"

namespace serbench {

using Blobs = std::vector<std::string>;

// One direction of one route.
struct OperationId {
  RouteId route;
  Direction direction = Direction::kWrite;

  // Returns its name in the protocol, such as "library/bytes/write".
  std::string get_name() const { return route.key() + "/" + get_direction_name(direction); }
};

struct BindRequest {
  std::string type;
  Value schema;
  // Read everything back, even if the type has a projection or a window.
  bool whole = false;
};

// One timed interval: `passes` passes over the inputs order[from] to order[to - 1].
struct TimingWindow {
  std::size_t from = 0;
  std::size_t to = 0;
  std::size_t passes = 1;
};

struct RunRequest {
  OperationId operation;
  // Indices of loaded instances for a write, or of loaded payloads for a read.
  std::vector<std::int32_t> order;
  std::vector<TimingWindow> windows;
  // How many of the last windows return the result of their last call.
  std::size_t result_count = 0;
  // Overwrite a window's payloads before its result is converted.
  bool overwrite = false;
  bool count_allocations = false;
};

// Each member but `results` has one value for each window.
struct RunReply {
  std::vector<std::int64_t> times_ns;
  // Payloads for a write, or wire-encoded values for a read.
  Blobs results;
  // Empty without `count_allocations`.
  std::vector<std::int64_t> allocations;
  std::vector<std::int64_t> peak_bytes;
};

// Called whenever a stream operation pauses. Returns the next piece of a reader's input.
using PauseHandler = std::function<std::string_view()>;

// Every method throws RunnerError.
class RunnerClient {
 public:
  // Starts the process and reads its first frame.
  RunnerClient(const Command& command, RunnerLimits limits, Channel::FailureFilter filter);

  const RowFacts& get_facts() const { return facts_; }
  Channel& get_channel() { return channel_; }
  int get_pid() const { return channel_.get_pid(); }

  // Returns the routes that have both a write and a read operation.
  std::vector<RouteId> bind(const BindRequest& request);
  // Returns the routes again if the runner lists them, since they may depend on the instances.
  std::optional<std::vector<RouteId>> load_instances(std::span<const std::string> instances);
  void load_payloads(const RouteId& route, std::span<const std::string> payloads);
  // With `on_pause`, the runner pauses inside the stream's calls.
  RunReply run(const RunRequest& request, const PauseHandler& on_pause = {});

 private:
  template <class Parse>
  auto parse_reply(const Value& reply, Parse parse);

  Channel channel_;
  RowFacts facts_;
};

}  // namespace serbench
