// Times rows beside the plain programs in plain/, which do the same jobs without the SDK.
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <iomanip>
#include <ranges>
#include <sstream>

#include "pipeline/validate.hpp"
#include "report/page.hpp"
#include "sampling/calibration.hpp"
#include "sampling/machine.hpp"
#include "serbench/wire.hpp"
#include "stats/statistics.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"
#include "support/progress.hpp"

namespace serbench::bench {
namespace {

// Nanoseconds a call in the fastest window, for each of kDirections.
using Times = std::array<double, kDirections.size()>;

// Values in field order, each list after its length, as plain/plain.hpp reads them.
void flatten(const Value& value, std::ostream& out) {
  if (value.is<Value::Map>()) {
    for (const Value& member : std::views::values(value.as<Value::Map>())) {
      flatten(member, out);
    }
  } else if (value.is<Value::List>()) {
    out << value.as<Value::List>().size() << ' ';
    for (const Value& item : value.as<Value::List>()) {
      flatten(item, out);
    }
  } else if (value.is<std::string>()) {
    out << std::quoted(value.text()) << ' ';
  } else {
    out << value.count() << ' ';
  }
}

// A row in one scope, and its plain program.
class Pair {
 public:
  Pair(const ValidatedBenchmark& benchmark, const RouteId& route, const Sampling& sampling)
      : benchmark_(&benchmark),
        route_(route),
        pool_file_(paths::cache() / "bench/fairness" / name()) {
    for (const Direction direction : kDirections) {
      windows_[direction] = calibrate_windows(
          benchmark.result.find_route(route)->get_operation(direction).estimated_ns,
          pool().inputs.size(), sampling);
    }
    write_pool();
  }

  void time(bool adapter_first) {
    if (adapter_first) {
      adapter_.push_back(time_adapter());
    }
    plain_.push_back(time_plain());
    if (!adapter_first) {
      adapter_.push_back(time_adapter());
    }
  }

  std::vector<std::string> table_row() const {
    std::vector<std::string> cells{name(), route_.scope};
    for (std::size_t direction = 0; direction < kDirections.size(); ++direction) {
      const double adapter = median(adapter_, direction);
      const double plain = median(plain_, direction);
      cells.push_back(fmt::format("{:.0f} / {:.0f}", adapter, plain));
      cells.push_back(fmt::format("{:.2f}", adapter / plain));
    }
    return cells;
  }

 private:
  const std::string& name() const { return benchmark_->row.spec->name; }
  const Pool& pool() const { return benchmark_->cell->pool; }

  static double median(const std::vector<Times>& launches, std::size_t direction) {
    const auto pick = [&](const Times& times) { return times.at(direction); };
    return quantile(std::ranges::to<std::vector>(std::views::transform(launches, pick)), 0.5);
  }

  // Each instance is followed by the row's payload, which the plain program must reproduce.
  void write_pool() const {
    Launch launch(benchmark_->row);
    launch.prepare(pool().root, pool().inputs);
    const Blobs payloads = launch.encode(route_, pool().inputs.size());
    std::ostringstream text;
    for (const auto& [input, payload] : std::views::zip(pool().inputs, payloads)) {
      flatten(wire::decode(input), text);
      text << std::quoted(payload) << '\n';
    }
    write_file(pool_file_, text.view());
  }

  Times time_adapter() const {
    Launch launch(benchmark_->row);
    launch.prepare(pool().root, pool().inputs);
    const auto fastest = [&](Direction direction) {
      const auto& [count, plan] = windows_.at(direction);
      const Work work{.route = route_, .direction = direction, .count = count};
      return std::ranges::min(launch.time(work, plan).windows);
    };
    return {fastest(Direction::kWrite), fastest(Direction::kRead)};
  }

  Times time_plain() const {
    std::vector<std::string> arguments{
        fs::canonical("/proc/self/exe").replace_filename("plain-" + name()), pool_file_,
        route_.scope};
    for (const auto& [count, plan] : std::views::values(windows_)) {
      for (const std::size_t number : {count, plan.passes, plan.windows}) {
        arguments.push_back(std::to_string(number));
      }
    }
    const ProcessResult finished =
        run_command({.arguments = arguments,
                     .environment = benchmark_->row.spec->runner->language->environment});
    if (!finished.ok) {
      throw InputError("{} failed:\n{}", fmt::join(arguments, " "), finished.output);
    }
    return Json::parse(finished.output);
  }

  const ValidatedBenchmark* benchmark_;
  RouteId route_;
  fs::path pool_file_;
  std::map<Direction, Calibration> windows_;
  std::vector<Times> adapter_;
  std::vector<Times> plain_;
};

void compare(const std::vector<std::string>& rows, std::size_t launches) {
  const RunPlan plan =
      plan_run({.rows = {.serializers = rows}, .types = {"document"}, .counts = {1}});
  BuildSet builds(plan.datasets, plan.settings.config.limits, plan.benchmarks);
  builds.build_runners();
  const ValidatedBenchmarks benchmarks =
      check_benchmark_fidelity(builds.attach_builds(plan.benchmarks));
  std::vector<Pair> pairs;
  for (const ValidatedBenchmark& benchmark : benchmarks) {
    if (const std::optional<Failure>& failure = benchmark.result.failure) {
      throw InputError("{}: {}", benchmark.row.spec->name, failure->diagnostic.message);
    }
    for (const RouteResult& route : benchmark.result.routes) {
      pairs.emplace_back(benchmark, route.route, plan.settings.config.sampling);
    }
  }

  const FileLock lock = lock_machine(FileLock::Mode::kExclusive);
  const Pinning pinning;
  Progress progress("Launches", launches);
  for (std::size_t launch = 0; launch < launches; ++launch, progress.step()) {
    for (Pair& pair : pairs) {
      pair.time(launch % 2 == 0);
    }
  }

  Table table{.headings = {"Row", "Scope", ">Write, ns", ">Ratio", ">Read, ns", ">Ratio"}};
  for (const Pair& pair : pairs) {
    table.rows.push_back(pair.table_row());
  }
  Page page(Page::Style::kMarkdown);
  page.add_paragraph(
      fmt::format("Adapter / plain program; medians of {} launches each.", launches));
  page.add_table(table);
  fmt::print("{}", page.text());
}

}  // namespace
}  // namespace serbench::bench

int main(int argc, char** argv) {
  const std::vector<std::string> all{"capnproto", "flatbuffers", "glaze-json", "msgpack-cxx",
                                     "protobuf",  "rapidjson",   "simdjson",   "yyjson"};
  std::vector<std::string> rows = all;
  std::size_t launches = 30;
  CLI::App app("Times adapters beside plain programs that do the same jobs.");
  app.add_option("--serializer", rows, "Rows to time")->delimiter(',')->check(CLI::IsMember(all));
  app.add_option("--launches", launches, "Of each program")->check(CLI::Range(1, 1000));
  CLI11_PARSE(app, argc, argv);
  try {
    serbench::bench::compare(rows, launches);
  } catch (const std::exception& error) {
    fmt::println(stderr, "{}", error.what());
    return 1;
  }
}
