#include "pipeline/run_plan.hpp"

#include <algorithm>
#include <ranges>

#include "support/error.hpp"
#include "support/hash.hpp"

namespace serbench {
namespace {

// With fewer cells than `suite` has, a mode with `max_repetitions` spends the same total time.
std::size_t scale_repetitions(const Mode& mode, std::size_t cell_count) {
  constexpr std::size_t kSuiteCellCount = 10;
  return std::clamp(mode.repetitions * kSuiteCellCount / std::max(cell_count, 1UZ),
                    mode.repetitions, mode.max_repetitions);
}

Benchmark make_benchmark(const RowSpec& row, const Cell& cell, const Workload& workload,
                         IoMode io) {
  Benchmark benchmark{.key = {.language = row.runner->language->id,
                              .serializer = row.name,
                              .type = cell.type->name,
                              .batch_size = cell.n},
                      .row = &row,
                      .cell = &cell,
                      .with_streams = io == IoMode::kAll ||
                                      (io == IoMode::kOptIn && workload.opts_into_streams(row))};
  if (const auto reason = workload.find_unsupported_reason(row, *cell.type)) {
    benchmark.failure = {FailureKind::kUnsupported, *reason};
  } else if (const auto limit = workload.find_codegen_limit(row, *cell.type)) {
    benchmark.failure = {FailureKind::kUnavailable, *limit};
  }
  return benchmark;
}

std::string hash_benchmarks(const std::string& mode_name, std::span<const Benchmark> benchmarks) {
  std::string text = mode_name;
  for (const Benchmark& benchmark : benchmarks) {
    text += benchmark.row->qualified_name() + benchmark.cell->pool.fingerprint;
  }
  return fingerprint(text);
}

}  // namespace

RunSettings resolve_settings(const RunSpec& run_spec,
                             const std::optional<std::string>& default_mode) {
  RunSettings settings{.config = load_config(run_spec.config_file)};
  Config& config = settings.config;
  settings.mode_name =
      resolve_name("mode", run_spec.mode.value_or(default_mode.value_or(config.default_mode)),
                   std::ranges::to<std::vector>(std::views::keys(config.modes)));
  settings.mode = config.modes.at(settings.mode_name);
  config.seed = run_spec.seed.value_or(config.seed);
  config.pool.instances = settings.mode.pool_instances.value_or(config.pool.instances);
  return settings;
}

Datasets load_datasets(const RunSpec& run_spec, const RunSettings& settings,
                       std::shared_ptr<const UserDataset> user_dataset) {
  const auto& [config, mode_name, mode] = settings;
  Datasets datasets{.user_dataset = user_dataset ? std::move(user_dataset)
                                                 : load_user_dataset(run_spec, config)};
  datasets.workload =
      datasets.user_dataset
          ? make_user_workload(*datasets.user_dataset, config,
                               run_spec.counts.empty() ? mode.counts : std::vector<std::size_t>())
          : make_generated_workload(run_spec, config, mode);
  datasets.cells = datasets.workload->make_cells();
  return datasets;
}

std::vector<Benchmark> expand_benchmarks(std::span<const RowSpec* const> rows,
                                         const Datasets& datasets,
                                         const ExpansionOptions& options) {
  const Workload& workload = *datasets.workload;
  std::vector<Benchmark> benchmarks;
  for (const Cell& cell : datasets.cells) {
    for (const RowSpec* row : rows) {
      if (workload.runs(*row, *cell.type) ||
          (options.rows_are_named && workload.is_for_any_row(*cell.type))) {
        benchmarks.push_back(make_benchmark(*row, cell, workload, options.io));
      }
    }
  }
  return benchmarks;
}

std::vector<const Cell*> list_cells(std::span<const Benchmark> benchmarks) {
  std::vector<const Cell*> cells;
  for (const Benchmark& benchmark : benchmarks) {
    if (!std::ranges::contains(cells, benchmark.cell)) {
      cells.push_back(benchmark.cell);
    }
  }
  return cells;
}

std::vector<Benchmark> select_shard(std::span<const Benchmark> benchmarks, Shard shard) {
  const std::vector<const Cell*> cells = list_cells(benchmarks);
  if (shard.count > cells.size()) {
    throw InputError("cannot make {} shards of only {} cells", shard.count, cells.size());
  }
  std::vector<Benchmark> selected;
  for (const Benchmark& benchmark : benchmarks) {
    const auto cell_index = std::ranges::find(cells, benchmark.cell) - cells.begin();
    if (shard.contains_cell(static_cast<std::size_t>(cell_index))) {
      selected.push_back(benchmark);
    }
  }
  return selected;
}

RunPlan plan_run(const RunSpec& run_spec, std::shared_ptr<const UserDataset> user_dataset) {
  const RunSettings settings = resolve_settings(run_spec);
  RunPlan plan{.run_spec = run_spec,
               .settings = settings,
               .catalog = Catalog(run_spec.catalog_options(settings.config))};
  const std::vector<const RowSpec*> rows = plan.catalog.select_by_default(run_spec.rows);
  plan.datasets = load_datasets(run_spec, settings, std::move(user_dataset));
  plan.settings.mode.repetitions = scale_repetitions(settings.mode, plan.datasets.cells.size());
  plan.benchmarks = expand_benchmarks(
      rows, plan.datasets,
      {.io = run_spec.io,
       .rows_are_named = !run_spec.rows.serializers.empty() || !run_spec.rows.formats.empty()});
  if (plan.benchmarks.empty()) {
    throw InputError("none of the selected rows runs the selected data sets; see `serbench list`");
  }
  if (run_spec.shard) {
    plan.unsharded_hash = hash_benchmarks(settings.mode_name, plan.benchmarks);
    plan.benchmarks = select_shard(plan.benchmarks, *run_spec.shard);
  }
  return plan;
}

}  // namespace serbench
