#include "subjects.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <ranges>

#include "sampling/calibration.hpp"
#include "sampling/machine.hpp"
#include "serbench/wire.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"

namespace serbench::bench {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_to_run(const Command& command) {
  const auto start = Clock::now();
  const ProcessResult finished = run_command(command);
  if (!finished.ok) {
    throw InputError("{} failed:\n{}", fmt::join(command.arguments, " "), finished.output);
  }
  return std::chrono::duration<double>(Clock::now() - start).count();
}

// The row's own runner, with harness.cpp linked around it.
void write_harnessed_runner(const RowSpec& row, const fs::path& directory) {
  const Runner& runner = *row.runner;
  for (const fs::path& file : list_directory(runner.directory)) {
    if (file.filename() != "runner.yaml") {
      update_file(directory / file.filename(), read_file(file));
    }
  }
  update_file(directory / "harness.cpp", read_file(paths::root() / "bench/sampler/harness.cpp"));
  Json manifest = runner.build;
  manifest["generate"].push_back({{"command", "cp source/harness.cpp ."},
                                  {"inputs", "source/harness.cpp"},
                                  {"compile", "harness.cpp"}});
  manifest.update(
      {{"library", runner.library},
       {"language", runner.language->id},
       {"schemas", runner.schemas},
       {"compiles_proto", runner.compiles_proto},
       {"needs", {{"header", runner.needed_header}, {"remedy", runner.remedy}}},
       {"link",
        manifest.value("link", "") +
            " -lbenchmark -Wl,--wrap=_ZN8serbench5serveEiPPcSt16initializer_listINS_3RowEE"}});
  for (const char* suffix : {" copy", " twin", " slowed"}) {
    manifest["rows"].push_back({{"name", row.name + suffix}, {"standard", row.standard}});
  }
  update_file(directory / "runner.yaml", dump(manifest, 1));
}

}  // namespace

BuiltPlan::BuiltPlan(const RunSpec& run_spec)
    : plan(plan_run(run_spec)),
      builds(plan.datasets, plan.settings.config.limits, plan.benchmarks) {
  builds.build_runners();
  benchmarks = builds.attach_builds(plan.benchmarks);
  for (const ValidatedBenchmark& benchmark : benchmarks) {
    if (const std::optional<Failure>& failure = benchmark.result.failure) {
      throw InputError("{}: {}", benchmark.row.spec->name, failure->diagnostic.message);
    }
  }
}

Subjects::Subjects(Options options)
    : options_(std::move(options)), directory_(paths::cache() / "bench") {
  const Catalog catalog;
  RunSpec copies = make_run_spec({});
  for (const RowSpec* row : catalog.select_by_default({.serializers = options_.rows})) {
    const fs::path& harness = harnesses_[row->name] = directory_ / (row->name + "-harness");
    write_harnessed_runner(*row, harness);
    copies.runner_directories.push_back(harness);
    copies.rows.serializers.push_back(row->name + " copy");
  }
  harnessed_.emplace(copies);
  const Blobs& inputs = harnessed_->plan.datasets.cells.front().pool.inputs;
  write_file(directory_ / "pool", wire::encode(Value::List(inputs.begin(), inputs.end())));
  time_with_serbench("all-single");
}

Subjects::~Subjects() {
  std::error_code ignored;
  fs::remove_all(directory_ / "run", ignored);
}

RunSpec Subjects::make_run_spec(std::vector<std::string> rows) const {
  return {.rows = {.serializers = std::move(rows)},
          .types = {options_.type},
          .counts = {options_.n},
          .config_file = options_.config_file};
}

Trial Subjects::time_with(const std::string& method) {
  const FileLock lock = lock_machine(FileLock::Mode::kExclusive);
  const Pinning pinning;
  std::map<std::string, std::vector<double>> times;
  double seconds = 0;
  for (const ValidatedBenchmark& benchmark : harnessed_->benchmarks) {
    const Language& language = *benchmark.row.spec->runner->language;
    const fs::path report = directory_ / "times.json";
    seconds +=
        seconds_to_run({.arguments = {benchmark.row.build->directory / language.command.front(),
                                      benchmark.row.spec->name, method, benchmark.cell->pool.root,
                                      directory_ / "pool", report},
                        .environment = language.environment});
    times[benchmark.row.spec->name] = read_json(report).get<std::vector<double>>();
  }
  Trial trial{.times = std::ranges::to<std::vector>(std::views::join(std::views::values(times)))};
  trial.seconds_per_operation = seconds / static_cast<double>(trial.times.size());
  return trial;
}

// The wall time is the whole command's, from the start of the core to its report.
Trial Subjects::run_serbench(const std::string& mode, const std::vector<std::string>& rows,
                             std::vector<std::string> more) {
  const fs::path out = directory_ / "run";
  fs::remove_all(out);
  // Each operation is the bytes API, as under the other methods.
  const fs::path config = directory_ / "config.yaml";
  update_file(config, (options_.config_file ? read_file(*options_.config_file) : "") +
                          "\nstream_opt_in: {cpp: []}\n");
  more.insert_range(more.begin(), std::vector<std::string>{
                                      fs::canonical("/proc/self/exe").replace_filename("serbench"),
                                      "run", "--mode", mode, "--out", out, "--config", config,
                                      "--n", std::to_string(options_.n), "--serializer",
                                      fmt::format("{}", fmt::join(rows, ","))});
  const double seconds = seconds_to_run({.arguments = std::move(more)});
  const Report report({out});
  std::map<std::string, std::array<double, 2>> times;
  Trial trial;
  std::size_t operations = 0;
  for (const Result& result : report.results()) {
    if (!result.is_ok()) {
      throw InputError("{}: {}", result.key.serializer, result.reason);
    }
    if (result.scope == kLibraryScope) {
      times[result.key.serializer] = {result.figures.write.value, result.figures.read.value};
      trial.totals[result.key.type][result.key.serializer] = {.time = result.figures.total,
                                                              .overall = result.overall};
      operations += kDirections.size() * result.outcome->routes.size();
    }
  }
  trial.times = std::ranges::to<std::vector>(std::views::join(std::views::values(times)));
  trial.seconds_per_operation = seconds / static_cast<double>(operations);
  return trial;
}

Trial Subjects::time_with_serbench(const std::string& mode) {
  return run_serbench(mode, options_.rows, {"--type", options_.type});
}

Trial Subjects::time_copies(const std::string& row) {
  return run_serbench("all-single", {row, row + " copy", row + " twin"},
                      {"--runner", harnesses_.at(row)});
}

Trial Subjects::time_slowed(const std::string& row) {
  return run_serbench("full", {row + " copy", row + " slowed"},
                      {"--runner", harnesses_.at(row), "--type", options_.type});
}

double Subjects::time_empty_adapter() {
  RunSpec empty = make_run_spec({"empty"});
  empty.counts = {1};
  empty.runner_directories = {paths::root() / "bench/sampler/empty"};
  const BuiltPlan built(empty);
  const Pool& pool = built.plan.datasets.cells.front().pool;
  Launch launch(built.benchmarks.front().row);
  launch.prepare(pool.root, pool.inputs);
  const auto [count, windows] =
      calibrate_windows(1, pool.inputs.size(), built.plan.settings.config.sampling);
  double slower = 0;
  for (const Direction direction : kDirections) {
    const Timed timed = launch.time({.direction = direction, .count = count}, windows);
    slower = std::max(slower, std::ranges::min(timed.windows));
  }
  return slower;
}

}  // namespace serbench::bench
