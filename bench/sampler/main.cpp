// Measures serbench's sampler beside Google Benchmark and a clock pair per call.
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <cmath>
#include <ranges>

#include "report/page.hpp"
#include "subjects.hpp"

namespace serbench::bench {
namespace {

using Trials = std::vector<Trial>;

// Drift: the change, between two runs, in the ratio of two operations. Every such pair.
std::vector<double> drifts(const Trials& trials) {
  std::vector<double> all;
  for (std::size_t run = 0; run < trials.size(); ++run) {
    for (std::size_t earlier = 0; earlier < run; ++earlier) {
      const std::vector<double>& now = trials[run].times;
      const std::vector<double>& then = trials[earlier].times;
      for (std::size_t one = 0; one < now.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
          const double change = (now[one] / now[other]) / (then[one] / then[other]);
          all.push_back(std::max(change, 1 / change) - 1);
        }
      }
    }
  }
  return all;
}

struct Tally {
  std::size_t hits = 0;
  std::size_t tries = 0;

  void count(bool hit) {
    hits += hit ? 1 : 0;
    ++tries;
  }
  std::string text() const {
    const double share = static_cast<double>(hits) / static_cast<double>(tries);
    return tries == 0 ? "" : fmt::format("{} of {} ({:.0f}%)", hits, tries, 100 * share);
  }
};

// How often a run's interval for the ratio to its best row holds the other runs' median ratio.
Tally coverage(const Trials& trials, const std::string& type) {
  Tally tally;
  for (const Trial& trial : trials) {
    if (trial.totals.empty()) {
      continue;
    }
    const auto& totals = trial.totals.at(type);
    const std::string best = std::ranges::min_element(totals, {}, [](const auto& row) {
                               return row.second.time.value;
                             })->first;
    for (const auto& [row, total] : totals) {
      std::vector<double> ratios;
      for (const Trial& other : trials) {
        if (&other != &trial) {
          const auto& theirs = other.totals.at(type);
          ratios.push_back(theirs.at(row).time.value / theirs.at(best).time.value);
        }
      }
      const double pooled = quantile(ratios, 0.5);
      if (const auto& interval = total.overall.ratio.interval; interval && row != best) {
        tally.count(interval->low <= pooled && pooled <= interval->high);
      }
    }
  }
  return tally;
}

bool differ(const Total& one, const Total& other) {
  return significantly_less(one.time, other.time) || significantly_less(other.time, one.time);
}

std::string percent(double share) { return fmt::format("{:.1f}%", 100 * share); }

std::vector<std::string> method_row(const std::string& name, const Trials& trials,
                                    const std::string& type) {
  const auto seconds =
      std::ranges::to<std::vector>(trials | std::views::transform(&Trial::seconds_per_operation));
  return {name, format_time(1e9 * quantile(seconds, 0.5)), percent(quantile(drifts(trials), 0.5)),
          percent(quantile(drifts(trials), 0.95)), coverage(trials, type).text()};
}

void measure(const Options& options) {
  Subjects subjects(options);
  const std::vector<std::pair<std::string, std::function<Trial()>>> methods{
      {"A clock pair per call", [&] { return subjects.time_with("clock-pair"); }},
      {"Google Benchmark, defaults", [&] { return subjects.time_with("google"); }},
      {"serbench all-single", [&] { return subjects.time_with_serbench("all-single"); }},
      {"serbench full", [&] { return subjects.time_with_serbench("full"); }},
  };
  const double empty_ns = subjects.time_empty_adapter();
  std::map<std::string, Trials> trials;
  Tally told_apart;
  Tally relinked_apart;
  Tally found;
  std::vector<double> slowdowns;
  for (std::size_t round = 0; round < options.rounds; ++round) {
    fmt::println(stderr, "Round {} of {}", round + 1, options.rounds);
    for (const auto& [name, method] : methods) {
      trials[name].push_back(method());
      fmt::println(stderr, "{}: {:.0f} ns", name, fmt::join(trials[name].back().times, " "));
    }
    const std::string& row = options.rows[round % options.rows.size()];
    const Trial copies = subjects.time_copies(row);
    for (const auto& cell : std::views::values(copies.totals)) {
      told_apart.count(differ(cell.at(row + " copy"), cell.at(row + " twin")));
      relinked_apart.count(differ(cell.at(row + " copy"), cell.at(row)));
    }
    const auto pair = subjects.time_slowed(row).totals.at(options.type);
    const Total& slowed = pair.at(row + " slowed");
    found.count(slowed.overall.rank > 1);
    slowdowns.push_back((slowed.time.value / pair.at(row + " copy").time.value) - 1);
  }

  Table table{.headings = {"Method", ">Wall time an operation", ">Median drift", ">95th percentile",
                           ">Intervals that hold"}};
  for (const std::string& name : std::views::keys(methods)) {
    table.rows.push_back(method_row(name, trials.at(name), options.type));
  }
  Page page(Page::Style::kMarkdown);
  page.add_paragraph(fmt::format("{} at N = {}; {}; {} rounds.", options.type, options.n,
                                 fmt::join(options.rows, ", "), options.rounds));
  page.add_table(table);
  page.add_items(
      {fmt::format("Two copies of a row ranked apart by all-single: {}", told_apart.text()),
       fmt::format("The same, if one is linked with other code: {}", relinked_apart.text()),
       fmt::format("5% more calls found by full: {}, measured as {} at the median", found.text(),
                   percent(quantile(slowdowns, 0.5))),
       fmt::format("An adapter that does nothing: {:.2f} ns a call", empty_ns)});
  fmt::print("{}", page.text());
}

}  // namespace
}  // namespace serbench::bench

int main(int argc, char** argv) {
  serbench::bench::Options options{
      .rows = {"msgpack-cxx", "protobuf", "rapidjson", "simdjson", "yyjson"},
      .type = "document",
      .rounds = 10};
  std::optional<std::string> config_file;
  CLI::App app("Measures serbench's sampler beside other ways of timing the same loops.");
  app.add_option("--serializer", options.rows, "Two rows or more")->delimiter(',')->expected(2, -1);
  app.add_option("--type", options.type, "A type of the suite");
  app.add_option("--n", options.n, "Instances in one call");
  app.add_option("--rounds", options.rounds, "Runs of each method")->check(CLI::Range(2, 1000));
  app.add_option("--config", config_file, "Sampling settings to try");
  CLI11_PARSE(app, argc, argv);
  options.config_file = config_file;
  try {
    serbench::bench::measure(options);
  } catch (const std::exception& error) {
    fmt::println(stderr, "{}", error.what());
    return 1;
  }
}
