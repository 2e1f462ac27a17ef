#include "sampling/sampler.hpp"

#include <csignal>
#include <map>

#include "sampling/machine.hpp"
#include "sampling/memcpy_time.hpp"
#include "sampling/runner_measurement.hpp"
#include "support/progress.hpp"

namespace serbench {
namespace {

// What sampling knows about one benchmark.
struct BenchmarkState {
  const ValidatedBenchmark* benchmark = nullptr;
  RunWriter* writer = nullptr;
  CallEstimates estimates;
  std::optional<Failure> failure;

  bool needs_repetition(std::size_t repetition) const {
    return !failure && !writer->has_repetition(benchmark->key, repetition);
  }
};

struct RunnerProcess {
  explicit RunnerProcess(const BenchmarkState& state)
      : launch(state.benchmark->row), launch_number(state.writer->allocate_launch_index()) {}

  Launch launch;
  std::size_t launch_number;
  // For the current cell.
  std::optional<RunnerMeasurement> measurement;
};

class Sampler {
 public:
  Sampler(std::vector<BenchmarkState>& states, std::size_t repetition_count)
      : states_(&states),
        repetition_count_(repetition_count),
        progress_("Timing", repetition_count * states.size()) {}

  void run_group(const LaunchGroup& group) {
    const bool shares_launches = group.sampling.launch_per != LaunchPer::kRepetition;
    for (const ScheduleBlock& block : group.blocks) {
      if (shares_launches) {
        warm_up_block(block, group.sampling);
      } else {
        match_builds(block);
      }
      for (const ScheduledMeasurement& scheduled : block.measurements) {
        BenchmarkState& state = states_->at(scheduled.benchmark_index);
        if (state.needs_repetition(scheduled.repetition)) {
          shares_launches ? measure_in_shared_launch(state, scheduled)
                          : measure_in_new_launch(state, scheduled, group.sampling);
        }
        progress_.step();
      }
    }
    if (shares_launches) {
      persistent_processes_.clear();
      pinning_.hold();
    }
  }

 private:
  // Calls `step`, and records the failure that it throws.
  void record_any_failure(BenchmarkState& state, const std::function<void()>& step) {
    try {
      step();
    } catch (const RunnerError& error) {
      state.failure = error.failure();
      state.writer->record_failure(state.benchmark->key, error.failure());
      persistent_processes_.erase(state.benchmark->row.spec);
    }
  }

  // In `compare`, a block has two builds of each row.
  void match_builds(const ScheduleBlock& block) {
    std::map<std::string, BenchmarkState*> first_builds;
    for (const std::size_t index : block.benchmark_indices) {
      BenchmarkState& state = states_->at(index);
      if (!state.failure) {
        const auto [first, is_new] =
            first_builds.try_emplace(state.benchmark->key.serializer, &state);
        if (!is_new) {
          match_call_estimates(first->second->estimates, state.estimates);
        }
      }
    }
  }

  void measure_in_new_launch(BenchmarkState& state, const ScheduledMeasurement& scheduled,
                             const Sampling& sampling) {
    pinning_.move_to_quiet_core();
    record_any_failure(state, [&] {
      RunnerProcess process(state);
      process.measurement.emplace(*state.benchmark, state.estimates, process.launch, sampling);
      record_repetition(state, process, scheduled);
    });
  }

  // Persistent processes are stopped while idle, so that their compiler and collector threads do
  // not disturb the row that is being timed.
  void resume_process(BenchmarkState& state, const std::function<void(RunnerProcess&)>& step) {
    record_any_failure(state, [&] {
      const RowSpec* row = state.benchmark->row.spec;
      if (!persistent_processes_.contains(row)) {
        pinning_.release();
        persistent_processes_.try_emplace(row, state);
      }
      RunnerProcess& process = persistent_processes_.at(row);
      kill(process.launch.pid(), SIGCONT);
      step(process);
      kill(process.launch.pid(), SIGSTOP);
    });
  }

  void warm_up_block(const ScheduleBlock& block, const Sampling& sampling) {
    for (const std::size_t index : block.benchmark_indices) {
      BenchmarkState& state = states_->at(index);
      if (!state.needs_repetition(block.measurements.back().repetition)) {
        continue;
      }
      resume_process(state, [&](RunnerProcess& process) {
        pinning_.release(process.launch.pid());
        if (!process.measurement
                 .emplace(*state.benchmark, state.estimates, process.launch, sampling)
                 .warm_up()) {
          state.writer->record_measurements(state.benchmark->key, {.unsettled = true});
        }
      });
    }
  }

  void measure_in_shared_launch(BenchmarkState& state, const ScheduledMeasurement& scheduled) {
    resume_process(state, [&](RunnerProcess& process) {
      pinning_.hold();
      pinning_.move_to_quiet_core();
      pinning_.hold(process.launch.pid());
      record_repetition(state, process, scheduled);
    });
  }

  void record_repetition(const BenchmarkState& state, RunnerProcess& process,
                         const ScheduledMeasurement& scheduled) const {
    const BenchmarkKey& key = state.benchmark->key;
    RunnerMeasurement& measurement = process.measurement.value();
    Random random(scheduled.seed, "checked inputs");
    state.writer->record_samples(measurement.time_routes({.repetitions = repetition_count_,
                                                          .repetition = scheduled.repetition,
                                                          .launch = process.launch_number,
                                                          .order = scheduled.order},
                                                         random));
    if (scheduled.repetition == 0) {
      state.writer->record_measurements(key, measurement.measure_latency_and_compression());
    }
    if (const double size = state.benchmark->result.find_route({})->size;
        size >= kLargePayloadBytes) {
      state.writer->record_measurements(
          key, {.memcpy_ns = {
                    {scheduled.repetition, measure_memcpy_time(static_cast<std::size_t>(size))}}});
    }
  }

  std::vector<BenchmarkState>* states_;
  std::size_t repetition_count_;
  Progress progress_;
  Pinning pinning_;
  std::map<const RowSpec*, RunnerProcess> persistent_processes_;
};

}  // namespace

std::vector<std::optional<Failure>> run_schedule(const Schedule& schedule,
                                                 std::span<const ValidatedBenchmark> benchmarks,
                                                 std::span<RunWriter* const> writers) {
  std::vector<BenchmarkState> states;
  states.reserve(benchmarks.size());
  for (std::size_t index = 0; index < benchmarks.size(); ++index) {
    const BenchmarkResult& result = benchmarks[index].result;
    states.push_back({.benchmark = &benchmarks[index],
                      .writer = writers[index],
                      .estimates = get_call_estimates(result),
                      .failure = result.failure});
  }
  const FileLock lock = lock_machine(FileLock::Mode::kExclusive);
  Sampler sampler(states, schedule.repetition_count);
  for (const LaunchGroup& group : schedule.groups) {
    sampler.run_group(group);
  }
  std::vector<std::optional<Failure>> failures;
  failures.reserve(states.size());
  for (const BenchmarkState& state : states) {
    failures.push_back(state.failure);
  }
  return failures;
}

}  // namespace serbench
