#include "protocol/launch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <ranges>
#include <sstream>

#include "datasets/part.hpp"
#include "protocol/private_errors.hpp"
#include "serbench/wire.hpp"

namespace serbench {
namespace {

std::vector<std::string> split_words(const std::string& text) {
  std::istringstream stream(text);
  return std::ranges::to<std::vector<std::string>>(std::views::istream<std::string>(stream));
}

RunnerLimits get_limits(const BuiltRow& row) {
  RunnerLimits limits = row.limits;
  limits.memory_bytes = row.spec->runner->language->address_space ? 0 : limits.memory_bytes;
  return limits;
}

Command make_command(const BuiltRow& row, LaunchOptions options, const Scratch* scratch) {
  const Language& language = *row.spec->runner->language;
  Command command{.directory = row.build->directory, .environment = language.environment};
  for (const std::string& word :
       options.count_allocations ? language.counting_command : language.command) {
    command.arguments.append_range(word == "$flags" ? split_words(language.flags)
                                                    : std::vector<std::string>{word});
  }
  command.arguments.front() = (row.build->directory / command.arguments.front()).string();
  command.arguments.push_back(row.spec->name);
  if (options.scrub_freed_memory) {
    for (const auto& [name, value] : language.scrubbed.value_or(Variables())) {
      command.environment[name] = value;
    }
  }
  if (scratch != nullptr) {
    command.environment["SERBENCH_SCRATCH"] = scratch->directory().string();
  }
  return command;
}

std::vector<std::int32_t> list_indices(std::size_t count) {
  std::vector<std::int32_t> indices(count);
  std::ranges::iota(indices, 0);
  return indices;
}

// Adds `call_count` windows of one call each, which cycle through the request's inputs.
void add_single_calls(RunRequest& request, std::size_t call_count) {
  for (std::size_t call = 0; call < call_count; ++call) {
    const std::size_t index = call % request.order.size();
    request.windows.push_back({.from = index, .to = index + 1});
  }
}

// Returns a request that calls `operation` once on each input, and returns every result.
RunRequest make_checked_calls(const OperationId& operation, std::size_t input_count) {
  RunRequest request{
      .operation = operation, .order = list_indices(input_count), .result_count = input_count};
  add_single_calls(request, input_count);
  return request;
}

RouteId get_stream_route() { return {.io = std::string(kStreamIo)}; }

}  // namespace

std::size_t get_stored_size(const RowSpec& row, std::string_view payload) {
  if (row.storage != Storage::kDirectory) {
    return payload.size();
  }
  try {
    const Value files = wire::decode(payload);
    std::size_t size = 0;
    for (const auto& file : files.as<Value::Map>()) {
      size += file.second.as<Value::Blob>().data.size();
    }
    return size;
  } catch (const std::exception&) {
    throw RunnerError(FailureKind::kAdapter,
                      "expected the payload to be a map from file name to bytes");
  }
}

Launch::Launch(const BuiltRow& row, LaunchOptions options)
    : row_(row),
      whole_(options.whole),
      scratch_(row.spec->storage == Storage::kMemory ? nullptr : std::make_unique<Scratch>()),
      client_(make_command(row, options, scratch_.get()), get_limits(row),
              make_failure_filter(row)) {}

RouteId Launch::resolve_route(RouteId route) const {
  route.scope = end_to_end_only_ ? std::string(kEndToEndScope) : route.scope;
  return route;
}

std::vector<RouteId> Launch::prepare(std::string_view root, std::span<const std::string> inputs,
                                     const Value& schema) {
  const DataType* type = row_.type;
  BindRequest request{.type = std::string(root), .schema = schema, .whole = whole_};
  if (row_.library_only()) {
    request.type = kUntypedRoot;
    request.schema = Value::Map();
  } else if (type != nullptr) {
    request.schema = array_layout(*type);
  }
  own_payloads_.clear();
  loaded_counts_.clear();
  std::vector<RouteId> routes = client_.bind(request);
  if (!inputs.empty()) {
    routes = client_.load_instances(inputs).value_or(routes);
  }
  if (!row_.with_streams) {
    std::erase_if(routes, std::mem_fn(&RouteId::is_stream));
  }
  const auto is_end_to_end = [](const RouteId& route) { return route.scope == kEndToEndScope; };
  if (row_.library_only()) {
    std::erase_if(routes, is_end_to_end);
  }
  end_to_end_only_ = type != nullptr && type->tabular && std::erase_if(routes, is_end_to_end) > 0;
  return routes;
}

void Launch::load_payloads(const RouteId& route, std::span<const std::string> payloads) {
  loaded_counts_.erase(route.key());
  client_.load_payloads(resolve_route(route), payloads);
}

RunReply Launch::run(RunRequest request, const PauseHandler& on_pause) {
  request.operation.route = resolve_route(request.operation.route);
  return client_.run(request, on_pause);
}

Blobs Launch::encode(const RouteId& route, std::size_t count) {
  return run(make_checked_calls({route, Direction::kWrite}, count)).results;
}

std::span<const std::string> Launch::get_payloads(const RouteId& route, std::size_t count) {
  Blobs& payloads = own_payloads_[route.key()];
  if (const std::size_t first = payloads.size(); first < count) {
    RunRequest request = make_checked_calls({route, Direction::kWrite}, count - first);
    std::ranges::iota(request.order, static_cast<std::int32_t>(first));
    payloads.append_range(run(std::move(request)).results | std::views::as_rvalue);
  }
  return std::span(payloads).first(count);
}

Blobs Launch::decode(const RouteId& route, std::span<const std::string> payloads) {
  load_payloads(route, payloads);
  return run(make_checked_calls({route, Direction::kRead}, payloads.size())).results;
}

Blobs Launch::decode_overwritten(const RouteId& route, std::span<const std::string> payloads) {
  load_payloads(route, payloads);
  RunRequest request = make_checked_calls({route, Direction::kRead}, payloads.size());
  request.overwrite = true;
  return run(std::move(request)).results;
}

RunRequest Launch::make_request(const Work& work) {
  if (work.direction == Direction::kRead && loaded_counts_[work.route.key()] < work.count) {
    load_payloads(work.route, get_payloads(work.route, work.count));
    loaded_counts_[work.route.key()] = work.count;
  }
  return {.operation = {work.route, work.direction}, .order = list_indices(work.count)};
}

Timed Launch::time(const Work& work, WindowPlan plan) {
  RunRequest request = make_request(work);
  // Each pass then ends on input `keep`, so its result is available at no cost on the clock.
  std::ranges::rotate(request.order,
                      request.order.begin() + static_cast<std::ptrdiff_t>(plan.keep + 1));
  request.windows.assign(plan.warm_up ? 1 : 0, {.to = work.count});
  request.windows.insert(request.windows.end(), plan.windows,
                         {.to = work.count, .passes = plan.passes});
  request.result_count = 1;
  RunReply reply = run(std::move(request));
  Timed timed{.kept = std::move(reply.results.front())};
  for (const std::int64_t time : std::span(reply.times_ns).last(plan.windows)) {
    timed.windows.push_back(static_cast<double>(time) /
                            static_cast<double>(plan.passes * work.count));
  }
  return timed;
}

std::vector<double> Launch::time_each_call(const Work& work, std::size_t call_count) {
  RunRequest request = make_request(work);
  request.windows.push_back({.to = work.count});
  add_single_calls(request, call_count);
  const std::vector<std::int64_t> times = run(std::move(request)).times_ns;
  return {times.begin() + 1, times.end()};
}

HeapUse Launch::count_allocations(const Work& work) {
  RunRequest request = make_request(work);
  request.windows.push_back({.to = work.count});
  add_single_calls(request, work.count);
  request.count_allocations = true;
  const RunReply reply = run(std::move(request));
  const auto get_mean = [&](const std::vector<std::int64_t>& counters) {
    return std::accumulate(counters.begin() + 1, counters.end(), 0.0) /
           static_cast<double>(work.count);
  };
  return {.allocations = get_mean(reply.allocations), .peak_bytes = get_mean(reply.peak_bytes)};
}

void Launch::watch_write(const std::function<void()>& inspect) {
  run(make_checked_calls({get_stream_route(), Direction::kWrite}, 1), [&] {
    inspect();
    return std::string_view();
  });
}

std::string Launch::watch_read(std::string_view payload, const std::function<void()>& inspect) {
  constexpr std::size_t kPieceBytes = 2048;
  constexpr int kMaxReadsAfterEnd = 100;
  int reads_after_end = 0;
  const auto get_next_piece = [&] {
    const std::string_view piece = payload.substr(0, kPieceBytes);
    payload.remove_prefix(piece.size());
    if (!piece.empty() && payload.empty()) {
      inspect();
    } else if (piece.empty() && ++reads_after_end > kMaxReadsAfterEnd) {
      get_channel().fail(
          {FailureKind::kTimeout, "runner keeps reading after the end of the stream"});
    }
    return piece;
  };
  load_payloads(get_stream_route(), Blobs(1));
  return run(make_checked_calls({get_stream_route(), Direction::kRead}, 1), get_next_piece)
      .results.front();
}

}  // namespace serbench
