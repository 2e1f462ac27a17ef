// One process of one row, with the uses of `run` that several parts of the core share.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "build/build.hpp"
#include "platform/scratch.hpp"
#include "protocol/runner_client.hpp"

namespace serbench {

// A row in the build that holds it.
struct BuiltRow {
  const RowSpec* spec = nullptr;
  const Build* build = nullptr;
  RunnerLimits limits;
  // Null for untyped values.
  const DataType* type = nullptr;
  // Text that may quote its inputs belongs in a Diagnostic's `private_detail`.
  bool private_data = false;
  // If false, its stream routes are neither timed nor checked, and the build may lack them.
  bool with_streams = false;

  // It takes a type's instances as untyped values, so it has no end-to-end scope.
  bool library_only() const { return type != nullptr && build->types.empty(); }
  // Whether a search of its memory may find what it no longer holds.
  bool leaves_garbage() const { return !spec->runner->language->scrubbed; }
};

struct LaunchOptions {
  bool count_allocations = false;
  // Freed memory is overwritten, so that a search finds only what is kept.
  bool scrub_freed_memory = false;
  // Everything is read back, whatever part the type asks for.
  bool whole = false;
};

// One direction of one route, on the first `count` prepared inputs.
struct Work {
  RouteId route;
  Direction direction = Direction::kWrite;
  std::size_t count = 1;
};

struct WindowPlan {
  // Whole passes over the inputs in each window.
  std::size_t passes = 1;
  std::size_t windows = 1;
  // The index of the input on which each pass ends, and whose result is returned.
  std::size_t keep = 0;
  // Whether an untimed pass comes first.
  bool warm_up = true;
};

struct Timed {
  // Nanoseconds per call, for each window.
  std::vector<double> windows;
  // The payload, or the wire-encoded value.
  std::string kept;
};

// Per call.
struct HeapUse {
  double allocations = 0;
  double peak_bytes = 0;
};

// Returns the payload's size in bytes. For a directory, that is the total size of its files.
std::size_t get_stored_size(const RowSpec& row, std::string_view payload);

// Every method throws RunnerError.
class Launch {
 public:
  explicit Launch(const BuiltRow& row, LaunchOptions options = {});

  const BuiltRow& row() const { return row_; }
  const RowFacts& facts() const { return client_.get_facts(); }
  int pid() const { return client_.get_pid(); }
  Channel& get_channel() { return client_.get_channel(); }

  // For the next `prepare`: another type of the same build.
  void change_type(const DataType& type) { row_.type = &type; }

  // Binds the type and loads the inputs. Returns the routes that the row has for this type. Where
  // the scopes coincide, as they do for a tabular type, only the library scope is among them.
  std::vector<RouteId> prepare(std::string_view root, std::span<const std::string> inputs,
                               const Value& schema = {});

  // The protocol's requests, for any route that `prepare` returned.
  void load_payloads(const RouteId& route, std::span<const std::string> payloads);
  RunReply run(RunRequest request, const PauseHandler& on_pause = {});

  // Returns the payloads of the first `count` inputs.
  Blobs encode(const RouteId& route, std::size_t count);
  // The same, but each input is encoded only once until the next `prepare`. These are the payloads
  // that a timed read takes.
  std::span<const std::string> get_payloads(const RouteId& route, std::size_t count);
  // Returns the wire-encoded values.
  Blobs decode(const RouteId& route, std::span<const std::string> payloads);
  // The same, but each payload is overwritten between deserialize and to-domain.
  Blobs decode_overwritten(const RouteId& route, std::span<const std::string> payloads);

  Timed time(const Work& work, WindowPlan plan);
  // Returns the nanoseconds of each of `call_count` calls, timed singly after an untimed pass.
  std::vector<double> time_each_call(const Work& work, std::size_t call_count);
  HeapUse count_allocations(const Work& work);

  // Writes the first input to a stream, and calls `inspect` while the runner is paused at the
  // first byte.
  void watch_write(const std::function<void()>& inspect);
  // Feeds `payload` in pieces, and calls `inspect` while the runner waits for the last.
  std::string watch_read(std::string_view payload, const std::function<void()>& inspect);

 private:
  // Returns the route by the runner's name for it.
  RouteId resolve_route(RouteId route) const;
  // Returns a request without windows over the work's inputs, which it loads if they are payloads.
  RunRequest make_request(const Work& work);

  BuiltRow row_;
  bool whole_;
  bool end_to_end_only_ = false;
  // By route key: what get_payloads has encoded, and how many of those the reader has loaded.
  std::map<std::string, Blobs> own_payloads_;
  std::map<std::string, std::size_t> loaded_counts_;
  // For a row that writes files. It outlives the process.
  std::unique_ptr<Scratch> scratch_;
  RunnerClient client_;
};

}  // namespace serbench
