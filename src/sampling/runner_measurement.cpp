#include "sampling/runner_measurement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <fstream>
#include <thread>

#include "sampling/compression.hpp"
#include "stats/statistics.hpp"
#include "validation/round_trip.hpp"

namespace serbench {
namespace {

double read_clock_ns(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return (static_cast<double>(now.tv_sec) * 1e9) + static_cast<double>(now.tv_nsec);
}

// A compiler thread that finds no free core uses no CPU time, but is runnable between requests.
bool has_runnable_thread(int pid) {
  std::this_thread::sleep_for(std::chrono::microseconds(200));
  return std::ranges::any_of(list_directory(fmt::format("/proc/{}/task", pid)),
                             [](const fs::path& thread) {
                               std::string status;
                               std::getline(std::ifstream(thread / "stat"), status);
                               return status.contains(") R ");
                             });
}

struct WarmupState {
  OperationId operation;
  // The time per call at the last significant speed-up.
  double reference_ns = std::numeric_limits<double>::infinity();
  double elapsed_ns = 0;
  // Time since the last speed-up or compiler activity.
  double stable_ns = 0;
};

}  // namespace

RunnerMeasurement::RunnerMeasurement(const ValidatedBenchmark& benchmark, CallEstimates& estimates,
                                     Launch& launch, const Sampling& sampling)
    : benchmark_(&benchmark),
      estimates_(&estimates),
      launch_estimates_(estimates),
      launch_(&launch),
      sampling_(&sampling) {
  std::size_t input_count = 1;
  for (const RouteResult& route : benchmark.result.routes) {
    for (const Direction direction : kDirections) {
      const OperationId& operation = operations_.emplace_back(route.route, direction);
      input_count = std::max(input_count, calibrate(operation).input_count);
    }
  }
  // Load the whole pool: calls get faster after JIT warm-up, and GC cost depends on live heap size.
  if (sampling.launch_per != LaunchPer::kRepetition) {
    input_count = get_pool().inputs.size();
    launch.change_type(*benchmark.cell->type);
  }
  launch.prepare(get_pool().root, std::span(get_pool().inputs).first(input_count));
}

double RunnerMeasurement::get_call_ns(const OperationId& operation) const {
  return launch_estimates_.at(operation.get_name());
}

Calibration RunnerMeasurement::calibrate(const OperationId& operation) const {
  return calibrate_windows(get_call_ns(operation), get_pool().inputs.size(), *sampling_);
}

bool RunnerMeasurement::warm_up() {
  constexpr double kSignificantSpeedup = 1.05;
  // CPU time over wall time. A process that uses more than one core has a compiler at work.
  constexpr double kCompilingLoad = 1.25;
  clockid_t cpu_clock{};
  clock_getcpuclockid(launch_->pid(), &cpu_clock);
  std::vector<WarmupState> states;
  states.reserve(operations_.size());
  for (const OperationId& operation : operations_) {
    states.push_back({.operation = operation});
  }
  bool all_stable = true;
  while (!states.empty()) {
    for (WarmupState& state : states) {
      auto [input_count, plan] = calibrate(state.operation);
      plan.windows = 1;
      const double wall_start = read_clock_ns(CLOCK_MONOTONIC);
      const double cpu_start = read_clock_ns(cpu_clock);
      const Work work{state.operation.route, state.operation.direction, input_count};
      const double call_ns = std::max(launch_->time(work, plan).windows.front(), 1.0);
      const double step_ns = read_clock_ns(CLOCK_MONOTONIC) - wall_start;
      const bool is_compiling = read_clock_ns(cpu_clock) - cpu_start > kCompilingLoad * step_ns ||
                                has_runnable_thread(launch_->pid());
      const bool is_faster = call_ns * kSignificantSpeedup < state.reference_ns;
      double& estimate = launch_estimates_.at(state.operation.get_name());
      estimate = state.elapsed_ns == 0 ? call_ns : std::min(estimate, call_ns);
      state.reference_ns = is_faster ? call_ns : state.reference_ns;
      state.stable_ns = is_faster || is_compiling ? 0 : state.stable_ns + step_ns;
      state.elapsed_ns += step_ns;
    }
    std::erase_if(states, [&](const WarmupState& state) {
      const bool is_stable = state.stable_ns >= sampling_->settle_ns;
      const bool timed_out = state.elapsed_ns >= sampling_->warm_up_ns;
      all_stable = all_stable && (is_stable || !timed_out);
      return is_stable || timed_out;
    });
  }
  return all_stable;
}

std::vector<Sample> RunnerMeasurement::time_routes(Sample prototype, Random& random) {
  const BenchmarkResult& result = benchmark_->result;
  const bool scopes_coincide =
      !result.library_only && result.find_route({.scope = std::string(kEndToEndScope)}) == nullptr;
  prototype.key = benchmark_->key;
  prototype.version = launch_->facts().version;
  std::vector<Sample> samples;
  for (const RouteResult& route : result.routes) {
    Sample sample = prototype;
    sample.route = route.route;
    sample.stream_mode = route.route.is_stream() ? launch_->facts().stream_mode : "";
    sample.size = route.size;
    // Encoding the reader's payloads first also warms the writer.
    launch_->get_payloads(route.route, calibrate({route.route, Direction::kRead}).input_count);
    sample.write = time_operation({route.route, Direction::kWrite}, sample.repetition, random);
    sample.read = time_operation({route.route, Direction::kRead}, sample.repetition, random);
    samples.push_back(sample);
    if (scopes_coincide) {
      samples.emplace_back(sample).route.scope = kEndToEndScope;
    }
  }
  return samples;
}

Sample::Times RunnerMeasurement::time_operation(const OperationId& operation,
                                                std::size_t repetition, Random& random) {
  auto [input_count, plan] = calibrate(operation);
  const bool is_write = operation.direction == Direction::kWrite;
  plan.keep = random.next_integer(input_count - 1);
  // A slow writer's pass is one call, which encoding the payloads has just made.
  plan.warm_up = !is_write || get_call_ns(operation) < sampling_->pass_ns;
  const Work work{operation.route, operation.direction, input_count};
  const Timed timed = launch_->time(work, plan);
  // Checking written bytes takes a call to the reader, so a slow row is checked only once.
  if (!is_write || repetition == 0 ||
      get_call_ns({operation.route, Direction::kRead}) < sampling_->pass_ns) {
    if (const Fault fault = check_kept(*launch_, work, get_pool(), plan.keep, timed.kept)) {
      throw RunnerError(FailureKind::kBreach, *fault);
    }
  }
  // The fidelity check's estimate was measured beside other work, and is cached. Its error would
  // fix the input count, and so bias every launch in the same way.
  const double fastest = std::ranges::min(timed.windows);
  double& estimate = estimates_->at(operation.get_name());
  estimate = std::max(repetition == 0 ? fastest : std::min(fastest, estimate), 1.0);
  return {.fastest = fastest, .median = quantile(timed.windows, 0.5)};
}

BenchmarkResult RunnerMeasurement::measure_latency_and_compression() {
  BenchmarkResult result{.routes = benchmark_->result.routes};
  for (RouteResult& route : result.routes) {
    for (const Direction direction : kDirections) {
      measure_percentiles({route.route, direction}, route.get_operation(direction));
    }
  }
  constexpr double kCompressedBytes = 16e3;
  const std::size_t payload_count =
      clamp_call_count(kCompressedBytes, std::max(result.find_route({})->size, 250.0),
                       std::min(calibrate({}).input_count, benchmark_->cell->get_original_count()));
  result.compression = measure_compression(launch_->get_payloads({}, payload_count));
  return result;
}

// A percentile is given only if at least two calls lie beyond it.
void RunnerMeasurement::measure_percentiles(const OperationId& operation, OperationResult& result) {
  constexpr std::size_t kMaxCalls = 2000;
  constexpr double kMinBudgetNs = 3.2e6;
  const std::size_t call_count = clamp_call_count(std::max(sampling_->operation_ns, kMinBudgetNs),
                                                  get_call_ns(operation), kMaxCalls);
  if (call_count < 4) {
    return;
  }
  const std::vector<double> times = launch_->time_each_call(
      {operation.route, operation.direction, calibrate(operation).input_count}, call_count);
  const auto get_percentile = [&](std::size_t percent) -> std::optional<double> {
    if (call_count * (100 - percent) < 200) {
      return {};
    }
    return quantile(times, static_cast<double>(percent) / 100);
  };
  result.p50_ns = get_percentile(50);
  result.p95_ns = get_percentile(95);
  result.p99_ns = get_percentile(99);
}

}  // namespace serbench
