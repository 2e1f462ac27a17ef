#include "pipeline/preview.hpp"

#include <algorithm>
#include <ranges>

#include "build/build_cost.hpp"
#include "pipeline/description.hpp"
#include "pipeline/validate.hpp"
#include "platform/parallel.hpp"
#include "platform/resource_limits.hpp"
#include "sampling/sampler.hpp"
#include "support/progress.hpp"

namespace serbench {
namespace {

struct PreviewCandidate {
  const Runner* runner = nullptr;
  // One for each of its builds.
  std::vector<double> build_seconds;

  double sum_build_seconds() const {
    return std::ranges::fold_left(build_seconds, 0.0, std::plus());
  }
};

// A user's own runner, then by `priority`, then the quickest to build.
std::vector<PreviewCandidate> list_preview_candidates(const RunPlan& plan, const BuildSet& builds) {
  std::vector<PreviewCandidate> candidates;
  for (const Benchmark& benchmark : plan.benchmarks) {
    const Runner* runner = benchmark.row->runner;
    if (benchmark.failure || find_missing_library(*runner) ||
        std::ranges::contains(candidates, runner, &PreviewCandidate::runner)) {
      continue;
    }
    PreviewCandidate& candidate = candidates.emplace_back(runner);
    for (const Build* build : builds.get_builds()) {
      if (build->runner == runner) {
        candidate.build_seconds.push_back(estimate_build_seconds(*build));
      }
    }
  }
  std::ranges::stable_sort(candidates, {}, [](const PreviewCandidate& candidate) {
    return std::tuple(candidate.runner->built_in, -candidate.runner->priority,
                      candidate.sum_build_seconds());
  });
  return candidates;
}

// Builds `runners`, and returns those of their benchmarks that built.
ValidatedBenchmarks build_preview_benchmarks(const RunPlan& plan, BuildSet& builds,
                                             std::span<const Runner* const> runners) {
  // A row that is slower than this would only delay the preview.
  constexpr std::chrono::duration<double> kTimeout(5);
  builds.build_runners(runners);
  ValidatedBenchmarks benchmarks = builds.attach_builds(plan.benchmarks);
  std::erase_if(benchmarks, [&](const ValidatedBenchmark& benchmark) {
    return !benchmark.result.is_ok() || !std::ranges::contains(runners, benchmark.row.spec->runner);
  });
  for (ValidatedBenchmark& benchmark : benchmarks) {
    benchmark.row.limits.time = std::min(benchmark.row.limits.time, kTimeout);
  }
  return benchmarks;
}

}  // namespace

void print_inference_notes(const RunPlan& plan) {
  if (const auto& user_dataset = plan.datasets.user_dataset) {
    for (const std::string& note : user_dataset->get_note_texts()) {
      fmt::println(stderr, "{}", escape_control_characters(note));
    }
  }
}

bool show_provisional_table(const RunPlan& plan, BuildSet& builds, const TimeEstimate& estimate,
                            const ShowRun& show) {
  constexpr std::size_t kMaxRunnerCount = 4;
  const std::vector<PreviewCandidate> candidates = list_preview_candidates(plan, builds);
  if (candidates.empty()) {
    return false;
  }
  // The limit scales with the machine's speed, and always admits the quickest runner.
  const double max_build_seconds = std::max(
      35 * get_machine_slowdown(),
      std::ranges::min(candidates | std::views::transform(&PreviewCandidate::sum_build_seconds)));
  std::vector<const Runner*> runners;
  std::vector<double> build_seconds;
  for (const PreviewCandidate& candidate : candidates) {
    std::vector<double> extended = build_seconds;
    extended.append_range(candidate.build_seconds);
    if (runners.size() < kMaxRunnerCount &&
        estimate_parallel_seconds(extended, get_build_job_count()) <= max_build_seconds) {
      runners.push_back(candidate.runner);
      build_seconds = std::move(extended);
    }
  }
  constexpr double kShortBuildSeconds = 10;
  constexpr double kShortRunSeconds = 30;
  const double preview_seconds = estimate_parallel_seconds(build_seconds, get_build_job_count());
  // A repeated run on built-in data has shown its table before, but a user's file may be new.
  const bool is_long =
      estimate.builds - preview_seconds >= kShortBuildSeconds ||
      (plan.datasets.user_dataset && estimate.checks + estimate.timing >= kShortRunSeconds);
  if (!is_long) {
    return false;
  }
  const LaterPhases later_phases(estimate.get_total() - preview_seconds);
  const ValidatedBenchmarks benchmarks =
      check_benchmark_fidelity(build_preview_benchmarks(plan, builds, runners));
  if (!benchmarks.empty()) {
    Mode mode = plan.settings.mode;
    mode.repetitions = 2;
    const Scratch scratch;
    RunWriter writer({.directory = scratch.directory() / "preview"});
    begin_run(benchmarks, describe_run(plan, mode, benchmarks), writer);
    run_schedule(make_schedule(benchmarks, mode, plan.settings.config), benchmarks,
                 std::vector(benchmarks.size(), &writer));
    show(writer.directory());
  }
  return true;
}

}  // namespace serbench
