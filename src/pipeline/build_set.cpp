#include "pipeline/build_set.hpp"

#include <algorithm>
#include <ranges>

namespace serbench {

BuildSet::BuildSet(const Datasets& datasets, const RunnerLimits& limits,
                   std::span<const Benchmark> benchmarks)
    : datasets_(&datasets), limits_(limits) {
  for (const Benchmark& benchmark : benchmarks) {
    if (!benchmark.failure) {
      get_build(*benchmark.row->runner, *benchmark.cell->type).with_streams |=
          benchmark.with_streams;
    }
  }
}

Build& BuildSet::get_build(const Runner& runner, const DataType& type) {
  const auto& user_dataset = datasets_->user_dataset;
  // The views of a user's data share their generated code.
  const bool per_type = runner.build_per_type && !user_dataset;
  const auto [found, is_new] =
      builds_.try_emplace({&runner, type.data_set, per_type ? type.name : ""});
  if (is_new) {
    found->second = {.runner = &runner,
                     .types = per_type
                                  ? std::vector{&type}
                                  : datasets_->workload->list_build_types(runner, type.data_set),
                     .may_set_up = true,
                     .private_names = user_dataset && !user_dataset->options().keep_names};
  }
  return found->second;
}

BuiltRow BuildSet::add_row(const RowSpec& row, const DataType& type) {
  const auto& user_dataset = datasets_->user_dataset;
  return {.spec = &row,
          .build = &get_build(*row.runner, type),
          .limits = limits_,
          .type = &type,
          .private_data = user_dataset && !user_dataset->options().keep_values};
}

std::vector<const Build*> BuildSet::get_builds() const {
  std::vector<const Build*> builds;
  for (const Build& build : std::views::values(builds_)) {
    builds.push_back(&build);
  }
  return builds;
}

void BuildSet::build_runners(std::span<const Runner* const> runners) {
  std::vector<Build*> pending;
  for (Build& build : std::views::values(builds_)) {
    if (build.fingerprint.empty() && !build.failure &&
        (runners.empty() || std::ranges::contains(runners, build.runner))) {
      pending.push_back(&build);
    }
  }
  build_all(pending);
}

std::vector<ValidatedBenchmark> BuildSet::attach_builds(std::span<const Benchmark> benchmarks) {
  std::vector<ValidatedBenchmark> attached;
  for (const Benchmark& benchmark : benchmarks) {
    const DataType& type = *benchmark.cell->type;
    auto& [key, cell, row, result] =
        attached.emplace_back(benchmark.key, benchmark.cell, BuiltRow{.spec = benchmark.row});
    result.failure = benchmark.failure;
    result.fallback_encodings = benchmark.row->list_fallback_encodings(type.root);
    if (result.is_ok()) {
      row = add_row(*benchmark.row, type);
      row.with_streams = benchmark.with_streams;
      result.library_only = row.library_only();
      if (const auto& diagnostic = row.build->failure) {
        result.failure = {FailureKind::kUnavailable, *diagnostic};
      }
    }
  }
  return attached;
}

}  // namespace serbench
