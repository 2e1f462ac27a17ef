#include "pipeline/time_estimate.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "build/build_cost.hpp"
#include "pipeline/validate.hpp"
#include "platform/parallel.hpp"
#include "platform/resource_limits.hpp"
#include "support/progress.hpp"

namespace serbench {
namespace {

// Costs on the reference machine of get_machine_slowdown, scaled from full runs of each
// language. Those per byte are means over the C++ rows, per byte of a pool's encoding.
constexpr double kSetUpSecondsPerEnvironment = 30;
constexpr double kLaunchSeconds = 8e-3;
constexpr double kCallSecondsPerByte = 13e-9;
constexpr double kFidelitySecondsPerByte = 75e-9;
constexpr double kAuditSecondsPerCell = 40e-3;
constexpr double kWarmUpSeconds = 75e-3;
// The checks launch a runner many times, and one that shares launches starts slowly.
constexpr double kSharedLaunchCheckFactor = 8;
// A row has two operations if its scopes coincide, and otherwise four.
constexpr double kOperationsPerBenchmark = 3;

double count_pool_bytes(const Pool& pool) {
  std::size_t byte_count = 0;
  for (const std::string& input : pool.inputs) {
    byte_count += input.size();
  }
  return static_cast<double>(byte_count);
}

double count_mean_input_bytes(const Pool& pool) {
  return count_pool_bytes(pool) / static_cast<double>(pool.inputs.size());
}

const Sampling& get_sampling(const RunPlan& plan, const Benchmark& benchmark) {
  return plan.settings.config.get_sampling(benchmark.row->runner->language->id);
}

double estimate_check_cpu_seconds(const RunPlan& plan, const Benchmark& benchmark) {
  const Pool& pool = benchmark.cell->pool;
  // The audit converts about as many inputs as fidelity does only when they are large.
  const double byte_count = count_pool_bytes(pool) + (2 * count_mean_input_bytes(pool));
  const bool shares_launches = get_sampling(plan, benchmark).launch_per != LaunchPer::kRepetition;
  return get_machine_slowdown() * (shares_launches ? kSharedLaunchCheckFactor : 1) *
         (kLaunchSeconds + kAuditSecondsPerCell + (kFidelitySecondsPerByte * byte_count));
}

double estimate_timing_seconds(const RunPlan& plan, const Benchmark& benchmark) {
  const Sampling& sampling = get_sampling(plan, benchmark);
  const double windows_ns =
      std::min(sampling.operation_ns, static_cast<double>(sampling.windows) *
                                          std::max(sampling.window_ns, sampling.pass_ns));
  // A call cannot be cut short: one is untimed, one is timed, and one checks the result.
  const double calls_seconds = 3 * get_machine_slowdown() * kCallSecondsPerByte *
                               count_mean_input_bytes(benchmark.cell->pool);
  const double repetition_seconds =
      kOperationsPerBenchmark * (((windows_ns + sampling.pass_ns) / 1e9) + calls_seconds);
  const auto repetitions = static_cast<double>(plan.settings.mode.repetitions);
  if (sampling.launch_per == LaunchPer::kRepetition) {
    return repetitions * (repetition_seconds + (get_machine_slowdown() * kLaunchSeconds));
  }
  const double launches =
      std::min(static_cast<double>(plan.settings.mode.launches), repetitions - 1);
  return (repetitions * repetition_seconds) +
         (launches * kOperationsPerBenchmark * std::min(kWarmUpSeconds, sampling.warm_up_ns / 1e9));
}

TimeEstimate estimate_time(const RunPlan& plan, const BuildSet& builds, CachePolicy cache_policy) {
  std::set<std::string> environments;
  std::set<const Runner*> pending;
  std::vector<double> build_seconds;
  for (const Build* build : builds.get_builds()) {
    const Runner& runner = *build->runner;
    if (awaits_set_up(*runner.language)) {
      environments.insert(runner.language->toolchain);
    }
    if (awaits_set_up(runner) && !runner.environment.empty()) {
      environments.insert(runner.environment);
    }
    if (!was_built(*build) && !find_missing_library(runner)) {
      pending.insert(&runner);
      build_seconds.push_back(estimate_build_seconds(*build));
    }
  }
  TimeEstimate estimate{
      .set_up = kSetUpSecondsPerEnvironment * static_cast<double>(environments.size()),
      .builds = estimate_parallel_seconds(build_seconds, get_build_job_count())};
  for (const Benchmark& benchmark : plan.benchmarks) {
    if (benchmark.failure || find_missing_library(*benchmark.row->runner)) {
      continue;
    }
    // Checks are cached by build and data, and a user's file is likely to be new.
    if (cache_policy == CachePolicy::kBypass || plan.datasets.user_dataset ||
        pending.contains(benchmark.row->runner)) {
      estimate.checks +=
          estimate_check_cpu_seconds(plan, benchmark) / static_cast<double>(get_core_count());
    }
    estimate.timing += estimate_timing_seconds(plan, benchmark);
  }
  return estimate;
}

}  // namespace

TimeEstimate estimate_run_time(const RunPlan& plan, const BuildSet& builds) {
  return estimate_time(plan, builds, CachePolicy::kUse);
}

TimeEstimate estimate_audit_time(const RunPlan& plan, const BuildSet& builds) {
  TimeEstimate estimate = estimate_time(plan, builds, CachePolicy::kBypass);
  // It skips the fidelity checks of the timed pools, which take about half of the time.
  estimate.checks /= 2;
  estimate.timing = 0;
  return estimate;
}

void print_estimate(const TimeEstimate& estimate) {
  constexpr double kShortCommandSeconds = 10;
  if (estimate.get_total() < kShortCommandSeconds) {
    return;
  }
  std::vector<std::string> phases;
  for (const auto& [name, seconds] : {std::pair{"set-up", estimate.set_up},
                                      {"builds", estimate.builds},
                                      {"checks", estimate.checks},
                                      {"timing", estimate.timing}}) {
    if (seconds >= 0.5) {
      phases.push_back(fmt::format("{} {}", name, format_duration(seconds)));
    }
  }
  fmt::println(stderr, "Estimated time left on {} {}: about {} ({}).", get_core_count(),
               get_core_count() == 1 ? "core" : "cores", format_duration(estimate.get_total()),
               fmt::join(phases, ", "));
}

}  // namespace serbench
