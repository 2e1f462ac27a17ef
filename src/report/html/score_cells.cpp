#include "report/html/score_cells.hpp"

#include <algorithm>
#include <ranges>

namespace serbench {

void ScoreCells::add(const ScoredVerdict& verdict) {
  const auto add_to_cell = [&](std::string_view version) {
    CaseSummary& summary = cells_[{verdict.source, version, verdict.part}][verdict.case_id];
    const bool is_disputed = verdict.fails && verdict.others_pass > 0;
    summary.is_must = verdict.is_must;
    summary.fails |= verdict.fails;
    summary.has_rival |= verdict.others_pass + verdict.others_fail > 0;
    summary.is_disputed |= is_disputed;
    summary.fails_alone |= is_disputed && verdict.others_fail == 0;
  };
  add_to_cell(verdict.version);
  if (verdict.is_claimed) {
    add_to_cell("");
  }
}

Json ScoreCells::to_json() const {
  Json cells = Json::array();
  for (const auto& [key, cases] : cells_) {
    const auto count_cases = [&](auto predicate) {
      return std::ranges::count_if(std::views::values(cases), predicate);
    };
    const auto passes_must = [](const CaseSummary& each) { return each.is_must && !each.fails; };
    Json& cell = cells.emplace_back();
    cell["source"] = std::get<0>(key);
    cell["version"] = std::get<1>(key);
    cell["part"] = std::get<2>(key);
    cell["must"]["passed"] = count_cases(passes_must);
    cell["must"]["total"] = count_cases(&CaseSummary::is_must);
    cell["has_rival"] = count_cases(&CaseSummary::has_rival) > 0;
    cell["failures"]["all"] = count_cases(&CaseSummary::fails);
    cell["failures"]["disputed"] = count_cases(&CaseSummary::is_disputed);
    cell["failures"]["alone"] = count_cases(&CaseSummary::fails_alone);
  }
  return cells;
}

}  // namespace serbench
