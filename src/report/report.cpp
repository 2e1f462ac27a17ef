#include "report/report.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <tuple>

#include "report/parent.hpp"
#include "results/shards.hpp"

namespace serbench {
namespace {

void add_child(Result& result, MergedEntry& entry, std::string_view io) {
  const RouteId route{.scope = result.scope, .io = std::string(io)};
  const RouteResult* route_result = entry.outcome->find_route(route);
  if (route_result == nullptr) {
    // The scopes coincide and were measured once.
    route_result = entry.outcome->find_route({.io = route.io});
  }
  const auto found = entry.series.find(route.key());
  if (found == entry.series.end() || route_result == nullptr) {
    return;
  }
  auto& [series, write, read] = found->second;
  result.children.push_back({.io = route.io,
                             .figures = {.write = write,
                                         .read = read,
                                         .total = sum(write, read),
                                         .size = route_result->size},
                             .series = std::move(series),
                             .route = route_result});
}

std::optional<Throughput> compute_throughput(const Result& result) {
  const std::vector<double> memcpy_times(std::from_range,
                                         std::views::values(result.outcome->memcpy_ns));
  if (memcpy_times.empty()) {
    return {};
  }
  const Figures& figures = result.figures;
  const double time = result.cell->is_read_whole ? figures.total.value / 2 : figures.write.value;
  return Throughput{.row = figures.size / time,
                    .memcpy = figures.size / quantile(memcpy_times, 0.5)};
}

Result make_result(const BenchmarkKey& key, MergedEntry& entry, std::string_view scope) {
  const BenchmarkResult& outcome = *entry.outcome;
  Result result{.key = key,
                .scope = std::string(scope),
                .row = entry.row,
                .cell = entry.cell,
                .outcome = &outcome,
                .status = outcome.get_status()};
  const auto has_samples = [&](std::string_view sampled_scope) {
    return entry.series.contains(RouteId{.scope = std::string(sampled_scope)}.key());
  };
  if (outcome.failure) {
    result.reason = outcome.failure->diagnostic.message;
  } else if (outcome.library_only && scope == kEndToEndScope) {
    result.status = Status::kUnavailable;
    result.reason = "it has no end-to-end time; `--scope library` ranks it";
  } else if (!has_samples(kLibraryScope) ||
             (!outcome.library_only && !has_samples(kEndToEndScope))) {
    result.status = Status::kUnavailable;
    result.reason = "the run ended before it was measured";
  } else {
    add_child(result, entry, kBytesIo);
    add_child(result, entry, kStreamIo);
    derive_parent(result);
    result.throughput = compute_throughput(result);
  }
  return result;
}

// Ranks each group of ok results that have the same key, and stores the ranks in `member`.
void rank_groups(std::vector<Result>& results, auto get_key, Rank Result::* member) {
  std::map<decltype(get_key(results.front())), std::vector<Result*>> groups;
  for (Result& result : results | std::views::filter(&Result::is_ok)) {
    groups[get_key(result)].push_back(&result);
  }
  for (const std::vector<Result*>& group : std::views::values(groups)) {
    std::vector<RankedTime> totals;
    totals.reserve(group.size());
    for (const Result* result : group) {
      totals.push_back({.time = result->figures.total, .is_baseline = result->row->is_baseline});
    }
    for (const auto& [result, rank] : std::views::zip(group, rank_with_ratios(totals))) {
      result->*member = rank;
    }
  }
}

// Results are ranked against each other only if this key is equal.
auto get_ranking_key(const Result& result) {
  return std::tuple(result.key.language, result.cell->data_set, result.cell->key,
                    result.scope != kLibraryScope);
}

}  // namespace

const RowFacts& Result::get_facts() const {
  static const RowFacts default_facts;
  return row->facts ? *row->facts : default_facts;
}

Report::Report(const std::vector<fs::path>& directories, SameCpu same_cpu,
               const ReportFilter& filter) {
  std::set<fs::path> seen;
  for (const fs::path& directory : directories) {
    for (const fs::path& run : list_run_directories(directory)) {
      if (seen.insert(fs::weakly_canonical(run / "run.json")).second) {
        runs_.push_back(load_run(run));
      }
    }
  }
  incomplete_runs_ = find_incomplete_runs(runs_);
  apply_filter(filter, runs_);
  MergedRuns merged = merge_runs(runs_, same_cpu);
  interval_widths_ = std::move(merged.interval_widths);
  for (auto& [key, entry] : merged.entries) {
    Result library = make_result(key, entry, kLibraryScope);
    Result end_to_end = make_result(key, entry, kEndToEndScope);
    if (end_to_end.is_ok()) {
      library.other_total = end_to_end.figures.total;
      end_to_end.other_total = library.figures.total;
    }
    results_.push_back(std::move(library));
    results_.push_back(std::move(end_to_end));
  }
  std::ranges::stable_sort(results_, {}, [](const Result& result) {
    return std::tuple(get_ranking_key(result), !result.is_ok(), result.figures.total.value);
  });
  rank_groups(results_, get_ranking_key, &Result::overall);
  const auto get_standard_key = [](const Result& result) {
    return std::pair(get_ranking_key(result), result.row->standard);
  };
  rank_groups(results_, get_standard_key, &Result::in_standard);
}

std::vector<Summary> Report::summarize(BatchSizes batch_sizes) const {
  std::vector<const Result*> ranked;
  for (const Result& result : results_ | std::views::filter(&Result::is_ok)) {
    ranked.push_back(&result);
  }
  return make_summaries(ranked, batch_sizes);
}

std::string_view Report::get_default_scope() const {
  const auto has_ranked_row = [&](std::string_view scope) {
    return std::ranges::any_of(
        results_, [&](const Result& result) { return result.is_ok() && result.scope == scope; });
  };
  return !has_ranked_row(kEndToEndScope) && has_ranked_row(kLibraryScope) ? kLibraryScope
                                                                          : kEndToEndScope;
}

bool Report::has_faults() const {
  return std::ranges::any_of(results_,
                             [](const Result& result) { return is_fault(result.status); });
}

}  // namespace serbench
