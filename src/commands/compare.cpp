#include <algorithm>
#include <ranges>

#include "commands/commands.hpp"
#include "pipeline/run.hpp"
#include "report/compare/comparison.hpp"
#include "results/shards.hpp"

namespace serbench::cli {
namespace {

bool is_run_directory(const fs::path& directory) {
  return fs::exists(list_run_directories(directory).front() / "run.json");
}

std::string get_library_name(const std::string& side) { return side.substr(0, side.find('=')); }

// `side` is a runner directory, LIB=DIR for a checkout, or LIB for the packaged library.
RunSpec make_side_run_spec(const std::string& side, RunSpec run_spec) {
  run_spec.mode = run_spec.mode.value_or("compare");
  if (fs::exists(fs::path(side) / kManifest)) {
    run_spec.runner_directories = {side};
    run_spec.without_built_in = true;
    return run_spec;
  }
  if (side.contains('=')) {
    run_spec.sources = {side};
  } else if (side.contains('/') || fs::exists(side)) {
    throw InputError("{} has neither run.json nor runner.yaml; pass a checkout as LIB=DIR", side);
  }
  if (run_spec.rows.serializers.empty()) {
    run_spec.rows.serializers = {get_library_name(side)};
  }
  return run_spec;
}

std::array<fs::path, 2> resolve_runs(RunSpec run_spec, const CompareOptions& options) {
  std::vector<std::string> sides = options.sides;
  sides.append_range(std::exchange(run_spec.sources, {}));
  if (sides.size() == 1 && sides.front().contains('=')) {
    sides.insert(sides.begin(), get_library_name(sides.front()));
  }
  if (sides.size() != 2) {
    throw InputError("expected two runs, two runners, or one or two LIB=DIR; got {} argument(s)",
                     sides.size());
  }
  if (is_run_directory(sides.front()) != is_run_directory(sides.back())) {
    throw InputError(
        "{} is not a run directory, but the other side is; pass two runs or two builds",
        is_run_directory(sides.front()) ? sides.back() : sides.front());
  }
  if (!is_run_directory(sides.front())) {
    return run_interleaved(
        {make_side_run_spec(sides.front(), run_spec), make_side_run_spec(sides.back(), run_spec)},
        options.directory);
  }
  if (!run_spec.arguments.empty()) {
    throw InputError("{} applies only to builds, not to stored runs", run_spec.arguments.front());
  }
  return {sides.front(), sides.back()};
}

}  // namespace

int compare_command(const RunSpec& run_spec, const CompareOptions& options, const Output& output) {
  const auto [before, after] = resolve_runs(run_spec, options);
  const Comparison comparison =
      compare_runs(Report({before}), Report({after}), options.threshold_percent / 100);
  if (output.json) {
    print_json(encode_comparison(comparison));
  } else {
    print(format_comparison_page(
        comparison, output.markdown ? Page::Style::kMarkdown : Page::Style::kTerminal));
  }
  return comparison.has_regression() ? kExitFault : kExitDone;
}

}  // namespace serbench::cli
