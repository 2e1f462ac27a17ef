#include "report/compare/comparison.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "results/shards.hpp"

namespace serbench {
namespace {

using Results = std::map<std::pair<BenchmarkKey, std::string>, const Result*>;

Results index_results(const Report& report) {
  Results results;
  for (const Result& result : report.results()) {
    results[{result.key, result.scope}] = &result;
  }
  return results;
}

const MachineDescription& find_machine(const Report& report, const BenchmarkKey& key) {
  return std::ranges::find_if(report.runs(),
                              [&](const StoredRun& run) { return run.entries.contains(key); })
      ->description.machine;
}

void require_comparable(const Report& first, const Report& second, const Result& before,
                        const Result& after) {
  const auto reject = [&](const std::string& difference) {
    throw InputError("cannot compare {} and {}: they differ in {}",
                     first.runs().front().directory.string(),
                     second.runs().front().directory.string(), difference);
  };
  if (before.cell->type_hash != after.cell->type_hash) {
    reject(describe_data_difference(*before.cell, *after.cell));
  }
  const MachineDescription& earlier = find_machine(first, before.key);
  const MachineDescription& later = find_machine(second, after.key);
  const auto require_equal = [&](const char* name, auto MachineDescription::* member) {
    if (earlier.*member != later.*member) {
      reject(fmt::format("their machines ({}: {} and {})", name, dump(earlier.*member),
                         dump(later.*member)));
    }
  };
  require_equal("cpu", &MachineDescription::cpu);
  require_equal("cpu_family", &MachineDescription::cpu_family);
  require_equal("cpu_model", &MachineDescription::cpu_model);
  require_equal("cores", &MachineDescription::core_count);
  require_equal("virtual", &MachineDescription::is_virtual);
}

// Interleaved repetitions ran under the same machine load, so they are compared in pairs.
Estimate estimate_ratio(const Child& before, const Child& after, Direction direction,
                        bool interleaved) {
  const bool writes = direction == Direction::kWrite;
  const std::vector<double>& earlier = writes ? before.series.write : before.series.read;
  std::vector<double> ratios = writes ? after.series.write : after.series.read;
  if (!interleaved || before.series.launch_sizes != after.series.launch_sizes) {
    return writes ? ratio(after.figures.write, before.figures.write)
                  : ratio(after.figures.read, before.figures.read);
  }
  std::ranges::transform(ratios, earlier, ratios.begin(), std::divides());
  return estimate_median(ratios, before.series.launch_sizes);
}

void add_changes(Comparison& comparison, const Result& before, const Result& after) {
  for (const Child& earlier : before.children) {
    const RouteId route{.scope = before.scope, .io = earlier.io};
    const auto later = std::ranges::find(after.children, earlier.io, &Child::io);
    // Where the scopes coincide, one measurement stands for both.
    if (later == after.children.end() || (before.outcome->find_route(route) == nullptr &&
                                          after.outcome->find_route(route) == nullptr)) {
      continue;
    }
    const auto add_change = [&](Change::Metric metric, double from, double to,
                                const Estimate& ratio) {
      comparison.changes.push_back({.key = before.key,
                                    .route = route,
                                    .metric = metric,
                                    .before = from,
                                    .after = to,
                                    .ratio = ratio});
    };
    const Figures& from = earlier.figures;
    const Figures& to = later->figures;
    add_change(Change::Metric::kWrite, from.write.value, to.write.value,
               estimate_ratio(earlier, *later, Direction::kWrite, comparison.interleaved));
    add_change(Change::Metric::kRead, from.read.value, to.read.value,
               estimate_ratio(earlier, *later, Direction::kRead, comparison.interleaved));
    if (from.size != to.size && route.key() == RouteId().key()) {
      const double exact = to.size / from.size;
      add_change(Change::Metric::kSize, from.size, to.size,
                 {.value = exact, .interval = {{.low = exact, .high = exact}}});
    }
  }
}

Change::Verdict get_verdict(const Estimate& ratio, double threshold) {
  using enum Change::Verdict;
  const double limit = 1 + threshold;
  if (!ratio.interval) {
    return kInconclusive;
  }
  if (ratio.interval->high > limit) {
    return ratio.interval->low > limit ? kWorse : kInconclusive;
  }
  return ratio.interval->high < 1 / limit ? kBetter : kSame;
}

void assign_verdicts(Comparison& comparison) {
  const auto time_count =
      static_cast<std::size_t>(std::ranges::count_if(comparison.changes, [](const Change& change) {
        return change.metric != Change::Metric::kSize;
      }));
  for (Change& change : comparison.changes) {
    change.ratio = apply_bonferroni(change.ratio, time_count);
    change.verdict = get_verdict(change.ratio, comparison.threshold);
  }
  std::ranges::stable_sort(comparison.changes, {}, [](const Change& change) {
    return std::pair(change.verdict, -change.ratio.value);
  });
}

std::string join_types(const Report& report) {
  std::set<std::string> types;
  for (const Result& result : report.results()) {
    types.insert(append_parameters(result.key.type, result.key.parameters));
  }
  return fmt::to_string(fmt::join(types, ", "));
}

void require_finished(const Report& report) {
  if (!report.incomplete_runs().empty()) {
    const IncompleteRun& run = report.incomplete_runs().front();
    throw InputError("cannot compare {}. {} Run it again, or complete it with `run --resume`.",
                     run.directory.string(), describe_incomplete_run(run));
  }
  if (const std::vector<std::string> shards = list_missing_shards(report.runs()); !shards.empty()) {
    throw InputError("cannot compare {}: its run is unfinished, and lacks the shards {}",
                     report.runs().front().directory.string(), fmt::join(shards, ", "));
  }
}

// Without an interval no slowdown can fail, so a pass would mean nothing.
void require_intervals(const Comparison& comparison) {
  const auto has_no_interval = [](const Change& change) { return !change.ratio.interval; };
  const auto change = std::ranges::find_if(comparison.changes, has_no_interval);
  if (change != comparison.changes.end()) {
    throw InputError(
        "cannot compare: {} of {} measures have too few launches for an interval, such as the {} "
        "of {} on {} ({:+.0f}%). Measure both sides with --mode compare, all-single or "
        "full.",
        std::ranges::count_if(comparison.changes, has_no_interval), comparison.changes.size(),
        change->get_metric_name(), change->key.serializer, format_cell_key(change->key.get_cell()),
        100 * (change->ratio.value - 1));
  }
}

std::string describe_failure(const Result& result) {
  return fmt::format("{}: {}", get_status_name(result.status), result.reason);
}

}  // namespace

bool Comparison::has_regression() const {
  return !no_longer_ok.empty() ||
         std::ranges::contains(changes, Change::Verdict::kWorse, &Change::verdict);
}

Comparison compare_runs(const Report& before, const Report& after, double threshold) {
  require_finished(before);
  require_finished(after);
  const auto get_interleaving_id = [](const Report& report) {
    return report.runs().front().description.interleaving_id;
  };
  Comparison comparison{.threshold = threshold,
                        .interleaved = !get_interleaving_id(before).empty() &&
                                       get_interleaving_id(before) == get_interleaving_id(after)};
  Results later = index_results(after);
  for (const auto& [key, earlier] : index_results(before)) {
    const auto found = later.extract(key);
    if (found) {
      require_comparable(before, after, *earlier, *found.mapped());
    }
    if (found && earlier->is_ok() && found.mapped()->is_ok()) {
      add_changes(comparison, *earlier, *found.mapped());
    } else if (key.second != kLibraryScope) {
      continue;
    } else if (!found) {
      comparison.not_compared.push_back({.key = key.first, .reason = "it is only in the first"});
    } else if (earlier->is_ok()) {
      comparison.no_longer_ok.push_back(
          {.key = key.first, .reason = describe_failure(*found.mapped())});
    } else {
      comparison.not_compared.push_back(
          {.key = key.first, .reason = "it was " + describe_failure(*earlier)});
    }
  }
  for (const Result* result : std::views::values(later)) {
    if (result->scope == kLibraryScope) {
      comparison.not_compared.push_back({.key = result->key, .reason = "it is only in the second"});
    }
  }
  if (comparison.changes.empty() && comparison.no_longer_ok.empty()) {
    if (comparison.not_compared.empty()) {
      throw InputError("cannot compare: the runs have no measurement in common");
    }
    if (const std::string types = join_types(before); types != join_types(after)) {
      throw InputError("cannot compare: the first run has the types {}, and the second has {}",
                       types, join_types(after));
    }
    const Comparison::Exclusion& exclusion = comparison.not_compared.front();
    throw InputError("no row is ok in the same cell of both; for {} on {}, {}",
                     exclusion.key.serializer, exclusion.key.type, exclusion.reason);
  }
  assign_verdicts(comparison);
  if (!comparison.has_regression()) {
    require_intervals(comparison);
  }
  return comparison;
}

}  // namespace serbench
