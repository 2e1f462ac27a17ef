#include "compliance/edge_verdict.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "datasets/fidelity.hpp"

namespace serbench {
namespace {

// The outcome of a group is that of its value with the highest severity.
int get_severity(Outcome outcome) {
  switch (outcome) {
    case Outcome::kUnsupported:
      return 0;
    case Outcome::kPass:
      return 1;
    case Outcome::kUnscored:
      return 2;
    case Outcome::kAdapterError:
      return 3;
    default:
      return 4;
  }
}

Judgement combine_judgements(const Case& group, std::span<const Judgement> judgements) {
  constexpr std::size_t kMaxListedValues = 12;
  const auto get_judgement_severity = [](const Judgement& each) {
    return get_severity(each.outcome);
  };
  const Judgement& worst = *std::ranges::max_element(judgements, {}, get_judgement_severity);
  if (worst.outcome == Outcome::kPass) {
    return {};
  }
  std::vector<std::string> affected;
  for (std::size_t index = 0; index < judgements.size(); ++index) {
    if (get_judgement_severity(judgements[index]) == get_judgement_severity(worst)) {
      affected.push_back(format_truncated(group.edge_values[index].value));
    }
  }
  const std::size_t listed_count = std::min(affected.size(), kMaxListedValues);
  return {worst.outcome,
          fmt::format("{} of {} values ({}{}); for the first, {}", affected.size(),
                      group.edge_values.size(),
                      fmt::join(std::span(affected).first(listed_count), ", "),
                      listed_count < affected.size() ? ", ..." : "", worst.observed)};
}

}  // namespace

Judgement judge_edge_values(const Case& group, bool has_references,
                            const std::function<Judgement(const Case&)>& judge) {
  if (group.edge_values.size() <= 1) {
    return judge(group);
  }
  Judgement whole;
  if (group.holds_all_edge_values) {
    whole = judge(group);
    // With `may_reject`, a pass may be the refusal of one value.
    const bool passed = whole.outcome == Outcome::kPass && !group.may_reject;
    const bool is_uncheckable = whole.outcome == Outcome::kUnscored && !has_references;
    if (passed || is_uncheckable || whole.outcome == Outcome::kTimeout) {
      return whole;
    }
  }
  Case single = group;
  std::vector<Judgement> judgements;
  for (const EdgeValue& edge_value : group.edge_values) {
    single.decoded = edge_value.decoded;
    single.input = edge_value.input;
    if (judgements.emplace_back(judge(single)).outcome == Outcome::kTimeout) {
      break;
    }
  }
  const Judgement combined = combine_judgements(group, judgements);
  // Some faults need several values, such as two keys that a library takes for the same.
  return is_failure(whole.outcome) && !is_failure(combined.outcome) ? whole : combined;
}

}  // namespace serbench
