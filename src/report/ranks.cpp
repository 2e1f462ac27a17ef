#include <algorithm>
#include <ranges>

#include "report/report.hpp"

namespace serbench {

std::vector<std::size_t> rank_times(std::span<const RankedTime> times,
                                    const EstimateOrder& is_less) {
  std::vector<Estimate> library_times;
  for (const RankedTime& entry : times) {
    if (!entry.is_baseline) {
      library_times.push_back(entry.time);
    }
  }
  const std::vector<std::size_t> library_ranks = compute_ranks(library_times, is_less);
  const auto find_next_slower_rank = [&](const Estimate& time) {
    std::size_t next_rank = library_times.size() + 1;
    for (const auto& [library_time, rank] : std::views::zip(library_times, library_ranks)) {
      next_rank = library_time.value >= time.value ? std::min(next_rank, rank) : next_rank;
    }
    return next_rank;
  };
  std::vector<std::size_t> ranks;
  ranks.reserve(times.size());
  for (std::size_t index = 0; const RankedTime& entry : times) {
    ranks.push_back(entry.is_baseline ? find_next_slower_rank(entry.time) : library_ranks[index++]);
  }
  return ranks;
}

std::vector<Rank> rank_with_ratios(std::span<const RankedTime> times) {
  const RankedTime& best = *std::ranges::min_element(
      times, {}, [](const RankedTime& entry) { return entry.time.value; });
  std::vector<Rank> ranks;
  for (const auto& [entry, rank] : std::views::zip(times, rank_times(times))) {
    ranks.push_back({.rank = rank, .ratio = ratio(entry.time, best.time)});
    if (&entry == &best && best.time.interval) {
      ranks.back().ratio.interval = {.low = 1, .high = 1};
    }
  }
  return ranks;
}

std::vector<const Summary::Line*> find_leaders(std::vector<const Summary::Line*> lines,
                                               Measure measure) {
  std::erase_if(lines, [](const Summary::Line* line) { return line->is_baseline(); });
  std::ranges::stable_sort(lines, {},
                           [&](const Summary::Line* line) { return measure(*line).value; });
  std::vector<Estimate> estimates;
  estimates.reserve(lines.size());
  for (const Summary::Line* line : lines) {
    estimates.push_back(measure(*line));
  }
  lines.resize(static_cast<std::size_t>(std::ranges::count(compute_ranks(estimates), 1UZ)));
  return lines;
}

}  // namespace serbench
