#include "pipeline/description.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <set>

#include "input/input_files.hpp"
#include "pipeline/stored_options.hpp"
#include "sampling/machine.hpp"
#include "validation/disclosure.hpp"

namespace serbench {
namespace {

RowDescription describe_row(const RowSpec& row) {
  const Runner& runner = *row.runner;
  return {.language = runner.language->id,
          .serializer = row.name,
          .runner = runner.name,
          .library = runner.library,
          .url = runner.url,
          .standard = row.standard,
          .encoding = row.encoding,
          .is_baseline = row.baseline,
          .is_prebuilt = runner.prebuilt,
          .source = runner.source.value_or("").filename(),
          .flags = runner.build.at("flags")};
}

// Returns the files that show a reader what was timed.
SourceFiles read_sources(const Runner& runner) {
  SourceFiles sources;
  for (const fs::path& file : list_directory(runner.directory)) {
    if (file.extension() == ".j2" ||
        std::ranges::contains(runner.language->sources, file.extension().string())) {
      sources[file.filename().string()] = read_file(file);
    }
  }
  return sources;
}

SamplingDescription describe_sampling(const Sampling& sampling) {
  SamplingDescription description{.window_count = sampling.windows,
                                  .window_ns = sampling.window_ns,
                                  .pass_ns = sampling.pass_ns,
                                  .operation_ns = sampling.operation_ns};
  if (sampling.launch_per != LaunchPer::kRepetition) {
    description.launch_per = sampling.launch_per == LaunchPer::kType ? "type" : "data_set";
    description.warm_up_ns = sampling.warm_up_ns;
    description.settle_ns = sampling.settle_ns;
  }
  return description;
}

std::vector<CellDescription> describe_cells(std::span<const Benchmark> benchmarks) {
  std::vector<CellDescription> cells;
  std::set<CellKey> keys;
  for (const Benchmark& benchmark : benchmarks) {
    if (const Cell& cell = *benchmark.cell; keys.insert(benchmark.key.get_cell()).second) {
      cells.push_back({.key = benchmark.key.get_cell(),
                       .data_set = cell.type->data_set,
                       .description = cell.type->description,
                       .pool_size = cell.pool.inputs.size(),
                       .type_hash = cell.pool.fingerprint,
                       .is_ranked_alone = cell.type->ranked_alone,
                       .is_read_whole = cell.type->part.is_whole()});
    }
  }
  return cells;
}

// Says whether the cell's pool has variants or replays one input. Empty if neither applies.
std::string describe_repetition(const Cell& cell, const UserDataset& dataset) {
  if (dataset.view_of(*cell.type).whole_table) {
    return "";
  }
  if (cell.variant_count > 0) {
    return fmt::format(
        "At N = {}, {} variants of the same shape and size are timed too, so that calls do not "
        "repeat an input. Sizes come from the file's own data, which --replay times alone.",
        cell.n, fmt::group_digits(cell.variant_count));
  }
  if (cell.pool.inputs.size() == 1) {
    return fmt::format(
        "At N = {}, every call replays one input. Caches and branch predictors learn it, so times "
        "are lower than for distinct messages, and for some rows more than others.",
        cell.n);
  }
  return "";
}

// Holds text from the user's file or schema only with --keep-names.
UserDataDescription describe_user_data(const UserDataset& dataset,
                                       std::span<const Cell* const> cells) {
  const bool keep_names = dataset.options().keep_names;
  const DataType& type = dataset.views().front().type;
  UserDataDescription data{.file = input::get_short_input_label(dataset.options().source.files),
                           .options = describe_data_options(dataset.options()),
                           .summary = dataset.summary(),
                           .schema = type_file_text(keep_names ? type : anonymize_type(type))};
  for (const Cell* cell : cells) {
    if (const std::string sentence = describe_repetition(*cell, dataset); !sentence.empty()) {
      data.summary.push_back(sentence);
    }
  }
  for (const input::Note& note : dataset.notes()) {
    const std::string sentence = keep_names ? note.text : note.format_redacted();
    data.findings.push_back(sentence);
    if (note.changes_measurement) {
      data.notes.push_back(sentence);
    }
  }
  return data;
}

void add_build(RowDescription& row, const Build& build, const std::string& data_set) {
  // A runner that is built per type has several programs in one data set.
  if (std::string& programs = row.programs[data_set]; !programs.contains(build.fingerprint)) {
    programs += build.fingerprint;
  }
  if (!build.source_fingerprint.empty()) {
    row.source_hashes[data_set] = build.source_fingerprint;
  }
}

}  // namespace

// run.json is written last, so a directory that has it also has a result for each benchmark.
void begin_run(std::span<const ValidatedBenchmark> benchmarks, RunDescription description,
               RunWriter& writer) {
  for (const ValidatedBenchmark& benchmark : benchmarks) {
    writer.record_result(benchmark.key, benchmark.result);
  }
  writer.begin(std::move(description));
}

RunDescription describe_run(const RunPlan& plan, const Mode& mode,
                            std::span<const ValidatedBenchmark> benchmarks) {
  const Config& config = plan.settings.config;
  const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  RunDescription run{.serbench_version = SERBENCH_VERSION,
                     .start_time = fmt::format("{:%FT%TZ}", now),
                     .seed = config.seed,
                     .mode = plan.settings.mode_name,
                     .repetition_count = mode.repetitions,
                     .io_mode = get_io_mode_name(plan.run_spec.io),
                     .command = describe_command(plan.run_spec),
                     .machine = describe_machine(),
                     .sampling = describe_sampling(config.sampling),
                     .cells = describe_cells(plan.benchmarks)};
  if (const std::optional<Shard>& shard = plan.run_spec.shard) {
    run.shard = {
        .index = shard->index, .count = shard->count, .unsharded_hash = plan.unsharded_hash};
  }
  if (const auto& dataset = plan.datasets.user_dataset) {
    run.user_data = describe_user_data(*dataset, list_cells(plan.benchmarks));
  }
  std::map<const RowSpec*, std::size_t> row_indices;
  for (const ValidatedBenchmark& benchmark : benchmarks) {
    const Runner& runner = *benchmark.row.spec->runner;
    const Language& language = *runner.language;
    if (!run.toolchains.contains(language.id)) {
      run.toolchains[language.id] = {
          .compiler = get_toolchain_version(language).value_or("missing"),
          .flags = language.flags,
          .environment = language.environment,
          .sampling = describe_sampling(config.get_sampling(language.id))};
    }
    if (benchmark.row.spec->storage != Storage::kMemory && run.file_system.empty()) {
      run.file_system = Scratch::file_system();
    }
    if (row_indices.emplace(benchmark.row.spec, row_indices.size()).second) {
      run.rows.push_back(describe_row(*benchmark.row.spec));
      run.sources[language.id][runner.name] = read_sources(runner);
    }
    if (benchmark.result.facts) {
      RowDescription& row = run.rows[row_indices.at(benchmark.row.spec)];
      row.facts = benchmark.result.facts;
      add_build(row, *benchmark.row.build, benchmark.cell->type->data_set);
    }
  }
  return run;
}

}  // namespace serbench
