#include <algorithm>
#include <ranges>
#include <set>

#include "report/report.hpp"

namespace serbench {
namespace {

using RowCells = std::map<CellKey, const Result*>;

// The set of cells that makes the largest complete table, so that result row's exclusion or crash
// does not take cells from all the others.
std::set<CellKey> find_common_cells(const std::map<std::string, RowCells>& rows) {
  std::set<CellKey> best;
  std::size_t best_area = 0;
  std::set<std::set<CellKey>> candidates;
  for (const RowCells& candidate : std::views::values(rows)) {
    const auto [cells, is_new] = candidates.emplace(std::from_range, std::views::keys(candidate));
    if (!is_new) {
      continue;
    }
    const auto row_count =
        std::ranges::count_if(std::views::values(rows), [&](const RowCells& row) {
          return std::ranges::includes(std::views::keys(row), std::views::keys(candidate));
        });
    const std::size_t area = static_cast<std::size_t>(row_count) * candidate.size();
    if (area > best_area) {
      best_area = area;
      best = *cells;
    }
  }
  return best;
}

Summary::Line make_mean_line(std::vector<const Result*> results) {
  Summary::Line line;
  line.figures = average_figures(results, &Result::figures);
  if (std::ranges::all_of(results,
                          [](const Result* result) { return result->other_total.has_value(); })) {
    line.other_total = average_per_instance(
        results, [](const Result& result) { return result.other_total.value_or(Estimate()); });
  }
  line.results = std::move(results);
  return line;
}

std::string get_separate_type(const Result& result) {
  return result.is_ranked_alone() ? result.key.type : "";
}

// Summarizes the cells that most rows share, then the cells that remain, until none is left out.
void append_summaries(std::vector<const Result*> group, std::vector<Summary>& summaries) {
  while (!group.empty()) {
    Summary summary = make_summary(group);
    summary.type = get_separate_type(*group.front());
    std::set<std::string> covered_rows;
    std::erase_if(group, [&](const Result* result) {
      const bool covered = std::ranges::contains(summary.cells, result->cell->key);
      if (covered) {
        covered_rows.insert(result->key.serializer);
      }
      return covered;
    });
    std::erase_if(summary.partial,
                  [&](const std::string& name) { return !covered_rows.contains(name); });
    summaries.push_back(std::move(summary));
  }
}

}  // namespace

Estimate average_per_instance(std::span<const Result* const> results,
                              const std::function<Estimate(const Result&)>& get_estimate) {
  std::vector<Estimate> estimates;
  estimates.reserve(results.size());
  for (const Result* result : results) {
    estimates.push_back(
        scale_estimate(get_estimate(*result), 1 / static_cast<double>(result->key.batch_size)));
  }
  return geometric_mean(estimates);
}

Figures average_figures(std::span<const Result* const> results,
                        const std::function<Figures(const Result&)>& get_figures) {
  const auto average = [&](Estimate Figures::* member) {
    return average_per_instance(results,
                                [&](const Result& result) { return get_figures(result).*member; });
  };
  const auto get_size = [&](const Result& result) { return Estimate{get_figures(result).size}; };
  return {.write = average(&Figures::write),
          .read = average(&Figures::read),
          .total = average(&Figures::total),
          .size = average_per_instance(results, get_size).value};
}

Summary::Line make_line(const Result& result) {
  return {.results = {&result},
          .figures = result.figures,
          .other_total = result.other_total,
          .overall = result.overall};
}

Summary make_summary(std::span<const Result* const> results) {
  const Result& first = *results.front();
  Summary summary{.language = first.key.language,
                  .data_set = first.cell->data_set,
                  .parameters = first.key.parameters,
                  .scope = first.scope};
  std::map<std::string, RowCells> rows;
  for (const Result* result : results) {
    rows[result->key.serializer][result->cell->key] = result;
  }
  const std::set<CellKey> cells = find_common_cells(rows);
  for (auto& [name, row] : rows) {
    std::erase_if(row, [&](const auto& cell) { return !cells.contains(cell.first); });
    if (row.size() == cells.size()) {
      summary.lines.push_back(
          make_mean_line(std::ranges::to<std::vector>(std::views::values(row))));
    } else {
      summary.partial.push_back(name);
    }
  }
  std::ranges::sort(summary.lines, {},
                    [](const Summary::Line& line) { return line.figures.total.value; });
  std::vector<RankedTime> totals;
  totals.reserve(summary.lines.size());
  for (const Summary::Line& line : summary.lines) {
    totals.push_back({.time = line.figures.total, .is_baseline = line.is_baseline()});
  }
  for (const auto& [line, rank] : std::views::zip(summary.lines, rank_with_ratios(totals))) {
    line.overall = rank;
  }
  summary.cells.assign_range(cells);
  return summary;
}

std::vector<Summary> make_summaries(std::span<const Result* const> results,
                                    BatchSizes batch_sizes) {
  using GroupKey = std::tuple<std::string, std::string, std::string, Parameters, bool, std::size_t>;
  std::map<GroupKey, std::vector<const Result*>> groups;
  for (const Result* result : results) {
    const bool splits_by_n =
        batch_sizes == BatchSizes::kSeparate && !result->is_ranked_at_largest_n();
    groups[{result->key.language, result->cell->data_set, get_separate_type(*result),
            result->key.parameters, result->scope != kLibraryScope,
            splits_by_n ? result->key.batch_size : 0}]
        .push_back(result);
  }
  std::vector<Summary> summaries;
  for (std::vector<const Result*>& group : std::views::values(groups)) {
    // The results of result type are in order of N.
    if (const Result* last = group.back(); last->is_ranked_at_largest_n()) {
      std::erase_if(group, [&](const Result* result) {
        return result->key.batch_size != last->key.batch_size;
      });
    }
    append_summaries(std::move(group), summaries);
  }
  return summaries;
}

}  // namespace serbench
