#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "pipeline/run_plan.hpp"
#include "sampling/schedule.hpp"
#include "support/error.hpp"

namespace serbench::test {
namespace {

// The row "narrow" runs only the type "first", and the format of "limited" cannot hold "second".
class FakeWorkload final : public Workload {
 public:
  using Workload::Workload;

  std::list<Cell> make_cells() const override { return {}; }
  AuditData make_audit_data(const DataType& type) const override { return {type, 0}; }
  std::vector<const DataType*> list_build_types(const Runner& /*runner*/,
                                                const std::string& /*data_set*/) const override {
    return {};
  }
  bool runs(const RowSpec& row, const DataType& type) const override {
    return row.name != "narrow" || type.name == "first";
  }
  bool is_for_any_row(const DataType& /*type*/) const override { return true; }
  std::optional<std::string> find_unsupported_reason(const RowSpec& row,
                                                     const DataType& type) const override {
    return row.name == "limited" && type.name == "second" ? std::optional("no maps") : std::nullopt;
  }
};

// Three rows, and the cells first/1, first/100 and second/1.
struct Pipeline : testing::Test {
  Pipeline() {
    config.stream_opt_in["cpp"] = {"general"};
    config.sampling.launch_per = LaunchPer::kRepetition;
    first.name = "first";
    second.name = "second";
    datasets.workload = std::make_unique<FakeWorkload>(config);
    datasets.cells = {{.type = &first}, {.type = &first, .n = 100}, {.type = &second}};
  }

  std::vector<Benchmark> expand(const ExpansionOptions& options = {}) const {
    return expand_benchmarks(std::vector{&general, &narrow, &limited}, datasets, options);
  }

  Schedule schedule(const Mode& mode) const {
    std::vector<ValidatedBenchmark> benchmarks;
    for (const Benchmark& benchmark : expand()) {
      benchmarks.push_back({.key = benchmark.key, .cell = benchmark.cell});
    }
    return make_schedule(benchmarks, mode, config);
  }

  Config config;
  Language language{.id = "cpp"};
  Runner runner{.language = &language};
  RowSpec general{.name = "general", .runner = &runner};
  RowSpec narrow{.name = "narrow", .runner = &runner};
  RowSpec limited{.name = "limited", .runner = &runner};
  DataType first;
  DataType second;
  Datasets datasets;
};

std::vector<std::string> list_names(std::span<const Benchmark> benchmarks) {
  std::vector<std::string> names;
  for (const Benchmark& benchmark : benchmarks) {
    const BenchmarkKey& key = benchmark.key;
    names.push_back(fmt::format("{} {} {}", key.type, key.batch_size, key.serializer));
  }
  return names;
}

std::vector<ScheduledMeasurement> list_measurements(const Schedule& schedule) {
  std::vector<ScheduledMeasurement> measurements;
  for (const LaunchGroup& group : schedule.groups) {
    for (const ScheduleBlock& block : group.blocks) {
      measurements.append_range(block.measurements);
    }
  }
  return measurements;
}

std::vector<std::size_t> list_benchmark_order(const Schedule& schedule) {
  return std::ranges::to<std::vector>(
      list_measurements(schedule) | std::views::transform(&ScheduledMeasurement::benchmark_index));
}

TEST_F(Pipeline, ExpandsEachCellToTheRowsThatRunIt) {
  EXPECT_EQ(list_names(expand()),
            (std::vector<std::string>{"first 1 general", "first 1 narrow", "first 1 limited",
                                      "first 100 general", "first 100 narrow", "first 100 limited",
                                      "second 1 general", "second 1 limited"}));
  EXPECT_TRUE(
      std::ranges::contains(list_names(expand({.rows_are_named = true})), "second 1 narrow"));
}

TEST_F(Pipeline, KeepsAnUnsupportedBenchmarkWithItsFailure) {
  const std::vector<Benchmark> benchmarks = expand();
  EXPECT_EQ(std::ranges::count_if(benchmarks, [](const auto& each) { return !!each.failure; }), 1);
  EXPECT_EQ(benchmarks.back().failure.value_or(Failure()).kind, FailureKind::kUnsupported);
}

TEST_F(Pipeline, TheIoModeSelectsStreams) {
  const auto count_streams = [&](IoMode io) {
    return std::ranges::count(expand({.io = io}), true, &Benchmark::with_streams);
  };
  EXPECT_EQ(count_streams(IoMode::kBytes), 0);
  EXPECT_EQ(count_streams(IoMode::kOptIn), 3);
  EXPECT_EQ(count_streams(IoMode::kAll), 8);
}

TEST_F(Pipeline, ShardsPartitionTheCells) {
  EXPECT_EQ(select_shard(expand(), {.index = 1, .count = 2}).size(), 5);
  EXPECT_EQ(
      list_names(select_shard(expand(), {.index = 2, .count = 2})),
      (std::vector<std::string>{"first 100 general", "first 100 narrow", "first 100 limited"}));
  EXPECT_THROW(select_shard(expand(), {.index = 1, .count = 4}), InputError);
}

TEST_F(Pipeline, NewLaunchesFinishEachRepetitionBeforeTheNext) {
  const Schedule made = schedule({.repetitions = 10, .launches = 3});
  const std::vector<ScheduledMeasurement> measurements = list_measurements(made);
  std::set<std::pair<std::size_t, std::size_t>> distinct;
  for (const ScheduledMeasurement& each : measurements) {
    distinct.emplace(each.benchmark_index, each.repetition);
  }
  EXPECT_EQ(made.groups.size(), 30);
  EXPECT_EQ(measurements.size(), 80);
  EXPECT_EQ(distinct.size(), 80);
  EXPECT_TRUE(std::ranges::is_sorted(measurements, {}, &ScheduledMeasurement::repetition));
}

TEST_F(Pipeline, SharedLaunchesSplitTheKeptRepetitionsEvenly) {
  config.sampling.launch_per = LaunchPer::kDataSet;
  std::vector<std::pair<std::size_t, std::size_t>> ranges;
  for (const LaunchGroup& group : schedule({.repetitions = 10, .launches = 3}).groups) {
    EXPECT_EQ(group.blocks.size(), 3);
    const auto& measurements = group.blocks.front().measurements;
    ranges.emplace_back(measurements.front().repetition, measurements.back().repetition);
  }
  EXPECT_EQ(ranges, (decltype(ranges){{0, 3}, {4, 6}, {7, 9}}));

  config.sampling.launch_per = LaunchPer::kType;
  EXPECT_EQ(schedule({.repetitions = 10, .launches = 3}).groups.size(), 6);
  EXPECT_EQ(schedule({.repetitions = 2, .launches = 3}).groups.size(), 2);
}

TEST_F(Pipeline, TheSeedDeterminesTheShuffle) {
  const Mode mode{.repetitions = 10, .launches = 3};
  const std::vector<std::size_t> order = list_benchmark_order(schedule(mode));
  EXPECT_EQ(list_benchmark_order(schedule(mode)), order);
  ++config.seed;
  EXPECT_NE(list_benchmark_order(schedule(mode)), order);
}

}  // namespace
}  // namespace serbench::test
