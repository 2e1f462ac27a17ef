#include "validation/fidelity_check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "validation/cache.hpp"
#include "validation/round_trip.hpp"

namespace serbench {
namespace {

constexpr double kProbeNanoseconds = 400e3;

std::size_t count_probe_calls(double call_ns, const Pool& pool) {
  const auto call_count = static_cast<std::size_t>(kProbeNanoseconds / std::max(call_ns, 1.0));
  return std::clamp<std::size_t>(call_count, 1, pool.inputs.size());
}

double estimate_call_time(Launch& launch, Work work, const Pool& pool) {
  // The round trip has just warmed the code.
  const double first_ns = launch.time(work, {.warm_up = false}).windows.front();
  if (first_ns > 10 * kProbeNanoseconds) {
    return first_ns;
  }
  work.count = count_probe_calls(first_ns, pool);
  return std::max(std::ranges::min(launch.time(work, {.windows = 3}).windows), 1.0);
}

double get_mean_size(const RowSpec& row, std::span<const std::string> payloads) {
  std::size_t total = 0;
  for (const std::string& payload : payloads) {
    total += get_stored_size(row, payload);
  }
  return static_cast<double>(total) / static_cast<double>(payloads.size());
}

void measure_allocations(const BuiltRow& row, const Pool& pool, std::span<RouteResult> routes) {
  constexpr std::size_t kMaxCalls = 64;
  const std::size_t max_count = std::min(kMaxCalls, pool.inputs.size());
  Launch launch(row, {.count_allocations = true});
  launch.prepare(pool.root, std::span(pool.inputs).first(max_count));
  for (RouteResult& route : routes) {
    for (const Direction direction : kDirections) {
      OperationResult& operation = route.get_operation(direction);
      const HeapUse heap_use = launch.count_allocations(
          {.route = route.route,
           .direction = direction,
           .count = std::min(max_count, count_probe_calls(operation.estimated_ns, pool))});
      operation.allocations = heap_use.allocations;
      operation.peak_bytes = heap_use.peak_bytes;
    }
  }
}

// Throws RunnerError, also for a value that does not round-trip.
std::vector<RouteResult> measure_routes(Launch& launch, const Pool& pool, std::size_t sized_count) {
  const BuiltRow& row = launch.row();
  const std::vector<RouteId> routes = launch.prepare(pool.root, pool.inputs);
  if (row.with_streams && row.type->part.is_whole() &&
      std::ranges::any_of(routes, &RouteId::is_stream) == launch.facts().stream_mode.empty()) {
    throw RunnerError(FailureKind::kAdapter,
                      "a stream route and a StreamMode must be declared together, and a built-in "
                      "runner's manifest needs `streams: true`");
  }
  std::vector<RouteResult> results;
  for (const RouteId& route : routes) {
    const std::span payloads = launch.get_payloads(route, pool.inputs.size());
    if (const Fault fault = check_decoding(launch, route, pool, payloads)) {
      throw RunnerError(FailureKind::kMismatch, append_route(route, *fault));
    }
    RouteResult& result =
        results.emplace_back(route, get_mean_size(*row.spec, payloads.first(sized_count)));
    for (const Direction direction : kDirections) {
      result.get_operation(direction).estimated_ns =
          estimate_call_time(launch, {.route = route, .direction = direction}, pool);
    }
  }
  if (!row.spec->runner->language->counting_command.empty()) {
    measure_allocations(row, pool, results);
  }
  std::ranges::sort(results, {}, [](const RouteResult& result) { return result.route.key(); });
  return results;
}

}  // namespace

BenchmarkResult check_pool_fidelity(const BuiltRow& row, const Pool& pool,
                                    std::size_t sized_count) {
  const std::string key = fmt::format("fidelity {} {} {} {} {} {} {}", row.build->fingerprint,
                                      row.spec->name, pool.root, pool.fingerprint, row.with_streams,
                                      row.type->tabular, row.private_data);
  return get_cached_result(key, [&] {
    BenchmarkResult result;
    try {
      Launch launch(row);
      result.facts = launch.facts();
      result.routes = measure_routes(launch, pool, sized_count);
    } catch (const RunnerError& error) {
      result.failure = error.failure();
    }
    return result;
  });
}

}  // namespace serbench
