#include "compliance/score.hpp"

namespace serbench {
namespace {

// What the adapter could not do, or no one could check, is neither for nor against the library.
bool is_scored(const CaseVerdict& verdict, std::string_view level) {
  const Outcome outcome = verdict.judgement.outcome;
  return verdict.test_case->expect != Expect::kAny &&
         verdict.test_case->requirement.starts_with(level) &&
         (outcome == Outcome::kPass || is_failure(outcome));
}

}  // namespace

Json make_tally_json(const Tally& tally) {
  return {{"passed", tally.passed}, {"total", tally.total}};
}

std::optional<std::size_t> get_part_index(Expect expect) {
  constexpr std::array kExpectByPart{Expect::kAccept, Expect::kReject, Expect::kRoundtrip};
  const auto index =
      static_cast<std::size_t>(std::ranges::find(kExpectByPart, expect) - kExpectByPart.begin());
  return index < kExpectByPart.size() ? std::optional(index) : std::nullopt;
}

Tally Score::sum_parts() const {
  Tally sum;
  for (const Tally& part : parts) {
    sum.passed += part.passed;
    sum.total += part.total;
  }
  return sum;
}

std::map<std::pair<std::string, std::string>, VersionScore> compute_version_scores(
    const RowResult& row) {
  std::map<std::pair<std::string, std::string>, VersionScore> scores;
  for (const CaseVerdict& verdict : row.verdicts) {
    VersionScore& score = scores[{verdict.test_case->source, *verdict.version}];
    ++score.outcomes[verdict.judgement.outcome];
    for (std::size_t level = 0; level < kLevels.size(); ++level) {
      if (is_scored(verdict, kLevels.at(level))) {
        score.levels.at(level)
            .parts.at(*get_part_index(verdict.test_case->expect))
            .add(verdict.judgement.outcome == Outcome::kPass);
      }
    }
  }
  return scores;
}

Score compute_claimed_score(const RowResult& row, Scope scope) {
  std::map<const Case*, bool> failed;
  for (const CaseVerdict& verdict : row.verdicts) {
    if (verdict.test_case->source == scope.source && is_scored(verdict, scope.level) &&
        row.is_claimed(*verdict.version)) {
      failed[verdict.test_case] |= is_failure(verdict.judgement.outcome);
    }
  }
  Score score;
  for (const auto& [scored_case, has_failed] : failed) {
    score.parts.at(*get_part_index(scored_case->expect)).add(!has_failed);
  }
  return score;
}

bool counts_against(const RowResult& row, const CaseVerdict& verdict) {
  return is_failure(verdict.judgement.outcome) && is_scored(verdict, kLevels.front()) &&
         row.is_claimed(*verdict.version);
}

}  // namespace serbench
