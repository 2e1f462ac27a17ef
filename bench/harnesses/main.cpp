// Times rows beside their language's own harness, which LANGUAGE/run.sh starts on the same pool.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <chrono>

#include "pipeline/run.hpp"
#include "pipeline/validate.hpp"
#include "report/page.hpp"
#include "report/report.hpp"
#include "serbench/wire.hpp"
#include "support/paths.hpp"

namespace serbench::bench {
namespace {

RunSpec make_run_spec(RowFilter rows) {
  return {.rows = std::move(rows), .types = {"document"}, .counts = {1}};
}

fs::path write_pool() {
  const RunPlan plan = plan_run(make_run_spec({}));
  Json instances = Json::array();
  for (const std::string& input : plan.datasets.cells.front().pool.inputs) {
    instances.push_back(convert_to_json(wire::decode(input)));
  }
  const fs::path file = paths::cache() / "bench/document.json";
  write_file(file, dump(instances));
  return file;
}

double seconds_for(const std::function<void()>& act) {
  const auto start = std::chrono::steady_clock::now();
  act();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// What it prints to standard output.
std::string run_harness(const std::string& language, const std::string& argument) {
  const fs::path script = paths::root() / "bench/harnesses" / language / "run.sh";
  const fs::path output = paths::cache() / "bench/harness.out";
  const ProcessResult finished =
      run_command({.arguments = {"sh", "-c", R"("$0" "$1" >"$2")", script, argument, output}});
  if (!finished.ok) {
    throw InputError("{} failed:\n{}", script.string(), finished.output);
  }
  return read_file(output);
}

void compare(const std::string& language, Table& table, std::vector<std::string>& totals) {
  const fs::path pool = write_pool();
  run_harness(language, "--build");
  Json theirs;
  const double their_seconds =
      seconds_for([&] { theirs = Json::parse(run_harness(language, pool)); });
  RowFilter rows{.languages = {language}};
  for (const auto& row : theirs.at("rows").items()) {
    rows.serializers.push_back(row.key());
  }
  // Builds and verdicts are cached, as the harness's build is.
  const RunSpec run_spec = make_run_spec(rows);
  const RunPlan plan = plan_run(run_spec);
  BuildSet builds(plan.datasets, plan.settings.config.limits, plan.benchmarks);
  validate_benchmarks(plan, builds);
  fs::path directory;
  const double our_seconds = seconds_for([&] { directory = run_benchmarks(run_spec, {}, {}); });

  const Report report({directory});
  for (const Result& result : report.results()) {
    if (!result.is_ok()) {
      throw InputError("{}: {}", result.key.serializer, result.reason);
    }
    if (result.scope != kLibraryScope) {
      continue;
    }
    std::vector<std::string>& cells =
        table.rows.emplace_back(std::vector<std::string>{language, result.key.serializer});
    for (const auto& [key, ours] :
         {std::pair{"ser_ns", result.figures.write}, {"deser_ns", result.figures.read}}) {
      const double time = theirs.at("rows").at(result.key.serializer).at(key);
      cells.push_back(fmt::format("{:.0f} / {:.0f}", ours.value, time));
      cells.push_back(fmt::format("{:.2f}", ours.value / time));
    }
  }
  totals.push_back(fmt::format("{}: {:.1f} s against {:.0f} s for {} ({})", language, our_seconds,
                               their_seconds, theirs.value("harness", ""),
                               theirs.value("settings", "")));
}

}  // namespace
}  // namespace serbench::bench

int main(int argc, char** argv) {
  using namespace serbench;
  std::vector<std::string> languages{"python", "javascript", "rust", "go", "java", "kotlin"};
  CLI::App app("Times rows beside their language's own harness.");
  app.add_option("--lang", languages, "Languages")
      ->delimiter(',')
      ->check(CLI::IsMember(std::vector<std::string>(languages)));
  CLI11_PARSE(app, argc, argv);
  try {
    Table table{.headings = {"Language", "Row", ">Write, ns", ">Ratio", ">Read, ns", ">Ratio"}};
    std::vector<std::string> totals;
    for (const std::string& language : languages) {
      bench::compare(language, table, totals);
    }
    Page page(Page::Style::kMarkdown);
    page.add_paragraph("serbench / the language's own harness.");
    page.add_table(table);
    page.add_items(totals);
    fmt::print("{}", page.text());
  } catch (const std::exception& error) {
    fmt::println(stderr, "{}", error.what());
    return 1;
  }
}
