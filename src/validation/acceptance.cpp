#include "validation/acceptance.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>

#include "validation/round_trip.hpp"

namespace serbench {
namespace {

// Returns a `run` request for one call of the library's writer on the instance at `index`.
Value::Map make_write_request(std::size_t index, const char* name = "run") {
  return {{"op", name},
          {"operation", OperationId().get_name()},
          {"order", Numbers(std::vector{static_cast<std::int32_t>(index)})},
          {"windows", Numbers(std::vector<std::int32_t>{0, 1, 1})},
          {"results_from", 0},
          {"overwrite", false},
          {"count_allocations", false},
          {"pause", false}};
}

Fault check_round_trip(Launch& launch, const Pool& pool, const RouteId& route = {}) {
  return check_decoding(launch, route, pool, launch.encode(route, pool.inputs.size()));
}

// RunnerClient has checked the keys and their types.
Fault check_first_frame(Launch& launch, const Pool& /*pool*/) {
  struct TextFact {
    const char* key;
    std::string value;
    // Empty if any text but the empty one is allowed.
    std::vector<std::string> allowed;
  };
  const RowFacts& facts = launch.facts();
  for (const auto& [key, value, allowed] :
       {TextFact{"message", facts.message, {"struct", "DOM", "generated", "in-place"}},
        TextFact{"fields", facts.fields, {"named", "positional"}},
        TextFact{"stream_mode", facts.stream_mode, {"", "native", "text_on_stream", "adapted"}},
        TextFact{"version", facts.version}, TextFact{"writer", facts.writer},
        TextFact{"reader", facts.reader}}) {
    if (allowed.empty() && value.empty()) {
      return fmt::format("'{}' is empty", key);
    }
    if (!allowed.empty() && !std::ranges::contains(allowed, value)) {
      return fmt::format("'{}': expected one of {}, got {:?}", key, allowed, value);
    }
  }
  return {};
}

// A later core may send more than this one does. The last value is more than a pipe holds.
Fault check_unknown_keys(Launch& launch, const Pool& pool) {
  const Value::List every_tag{Value(),
                              true,
                              false,
                              INT64_MIN,
                              UINT64_MAX,
                              Value::BigInt{"-123456789012345678901234567890"},
                              -0.0,
                              "\xf0\x9f\x8c\x8d",
                              Value::Map{{1, Value::List{}}},
                              Value::tagged("later", 1),
                              Numbers(std::vector<std::int32_t>{-1}),
                              Numbers(std::vector<std::int64_t>{-1}),
                              Numbers(std::vector<std::uint64_t>{1}),
                              Numbers(std::vector<float>{1}),
                              Numbers(std::vector<double>{}),
                              Value::Blob{std::string(3U << 20U, '\xff')}};
  launch.prepare(pool.root, pool.inputs);
  Value::Map request = make_write_request(0);
  request.emplace_back("later", every_tag);
  launch.get_channel().exchange(request);
  return check_round_trip(launch, pool);
}

Fault check_errors(Launch& launch, const Pool& pool) {
  const auto returns_error = [&](const Value& request) {
    try {
      launch.get_channel().exchange(request);
      return false;
    } catch (const RunnerError& error) {
      if (error.kind() == FailureKind::kTimeout || error.kind() == FailureKind::kCrash) {
        throw;
      }
      return true;
    }
  };
  if (!returns_error(make_write_request(0))) {
    return "expected an error for `run` before `bind`";
  }
  if (!returns_error(Value::Map{
          {"op", "bind"}, {"type", "no such type"}, {"schema", Value()}, {"whole", false}})) {
    return "expected an error for `bind` of an unknown type";
  }
  launch.prepare(pool.root, pool.inputs);
  if (!returns_error(make_write_request(0, "later"))) {
    return "expected an error for an unknown `op`";
  }
  if (!returns_error(make_write_request(pool.inputs.size()))) {
    return "expected an error for an index in `order` that is out of range";
  }
  return check_round_trip(launch, pool);
}

Fault check_second_bind(Launch& launch, const Pool& pool) {
  launch.prepare(pool.root, std::span(pool.inputs).last(1));
  launch.prepare(pool.root, pool.inputs);
  const Blobs payloads = launch.encode({}, pool.inputs.size());
  launch.prepare(pool.root, {});
  launch.decode({}, {});
  return check_decoding(launch, {}, pool, payloads);
}

Fault check_routes(Launch& launch, const Pool& pool) {
  for (const RouteId& route : launch.prepare(pool.root, pool.inputs)) {
    if (const Fault fault = check_round_trip(launch, pool, route)) {
      return append_route(route, *fault);
    }
    for (const Direction direction : kDirections) {
      const Work work{.route = route, .direction = direction, .count = pool.inputs.size()};
      launch.time_each_call(work, work.count + 1);
      for (const std::size_t keep : {0UZ, work.count / 2, work.count - 1}) {
        const Timed timed = launch.time(work, {.passes = 2, .windows = 3, .keep = keep});
        if (const Fault fault = check_kept(launch, work, pool, keep, timed.kept)) {
          return fault;
        }
      }
    }
  }
  return {};
}

// The margins are so wide that only a wrong unit or an ignored count can exceed them.
Fault check_clock(Launch& launch, const Pool& pool) {
  using Clock = std::chrono::steady_clock;
  constexpr double kMinWindowNs = 20e6;
  constexpr std::size_t kMaxPasses = 1U << 24U;
  launch.prepare(pool.root, pool.inputs);
  for (std::size_t passes = 1; passes < kMaxPasses; passes *= 4) {
    const auto start = Clock::now();
    const double window_ns =
        launch.time({}, {.passes = passes}).windows.front() * static_cast<double>(passes);
    const double request_ns =
        std::chrono::duration<double, std::nano>(Clock::now() - start).count();
    if (window_ns > request_ns) {
      return fmt::format("`times`: expected at most the request's {:.0f} ns, got {:.0f}",
                         request_ns, window_ns);
    }
    if (window_ns > kMinWindowNs) {
      return {};
    }
    if (request_ns > 100 * kMinWindowNs) {
      return fmt::format("`times`: expected nanoseconds, got {:.0f} for a request of {:.0f} ns",
                         window_ns, request_ns);
    }
  }
  return "`times` do not grow with `passes`";
}

Fault check_end_of_input(Launch& launch, const Pool& /*pool*/) {
  launch.get_channel().close_requests();
  return {};
}

struct Step {
  const char* name;
  Fault (*run)(Launch&, const Pool&);
};

constexpr std::array kSteps{Step{.name = "first frame", .run = check_first_frame},
                            Step{.name = "routes", .run = check_routes},
                            Step{.name = "second bind", .run = check_second_bind},
                            Step{.name = "unknown keys", .run = check_unknown_keys},
                            Step{.name = "errors", .run = check_errors},
                            Step{.name = "clock", .run = check_clock},
                            Step{.name = "end of input", .run = check_end_of_input}};

}  // namespace

BenchmarkResult check_protocol(const BuiltRow& row, const Pool& pool) {
  BenchmarkResult result;
  for (const Step& step : kSteps) {
    Fault fault;
    try {
      Launch launch(row);
      fault = step.run(launch, pool);
    } catch (const RunnerError& error) {
      fault = error.diagnostic();
    }
    result.checks.push_back({.name = step.name,
                             .verdict = fault ? CheckVerdict::kFailed : CheckVerdict::kPassed,
                             .evidence = fault.value_or("")});
    if (fault && result.is_ok()) {
      result.failure = {FailureKind::kBreach, fmt::format("{}: ", step.name) + *fault};
    }
  }
  return result;
}

}  // namespace serbench
