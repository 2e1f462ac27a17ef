#include "results/completeness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace serbench {
namespace {

IncompleteRun count_repetitions(const StoredRun& run) {
  // Repetition 0 is warm-up, and is not in a series.
  const std::size_t expected_per_route = run.description.repetition_count - 1;
  IncompleteRun counts{.directory = run.directory};
  for (const StoredEntry& entry : std::views::values(run.entries)) {
    if (!entry.result.is_ok()) {
      continue;
    }
    for (const RouteResult& route : entry.result.routes) {
      const auto series = entry.series.find(route.route.key());
      counts.expected_count += expected_per_route;
      if (series != entry.series.end()) {
        counts.recorded_count += std::min(series->second.write.size(), expected_per_route);
      }
    }
  }
  return counts;
}

}  // namespace

std::vector<IncompleteRun> find_incomplete_runs(std::span<const StoredRun> runs) {
  std::vector<IncompleteRun> incomplete_runs;
  for (const StoredRun& run : runs) {
    if (IncompleteRun counts = count_repetitions(run);
        counts.recorded_count < counts.expected_count) {
      incomplete_runs.push_back(std::move(counts));
    }
  }
  return incomplete_runs;
}

std::string describe_incomplete_run(const IncompleteRun& run) {
  // The dashboard is shared, so the text names the directory without the path to it.
  return fmt::format("The run {} is unfinished: it holds {} of {} samples ({}%).",
                     fs::canonical(run.directory).filename().string(), run.recorded_count,
                     run.expected_count, 100 * run.recorded_count / run.expected_count);
}

}  // namespace serbench
