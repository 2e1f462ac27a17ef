// Counting verdicts.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "compliance/compliance_runner.hpp"

namespace serbench {

struct Tally {
  std::size_t passed = 0;
  std::size_t total = 0;

  void add(bool pass) {
    passed += pass ? 1 : 0;
    ++total;
  }
};

Json make_tally_json(const Tally& tally);

// The requirement levels, each with its negation.
inline constexpr std::array<std::string_view, 3> kLevels{"MUST", "SHOULD", "MAY"};

// The parts of a score: reading valid input, refusing invalid input, and writing.
inline constexpr std::array<std::string_view, 3> kScoreParts{"reading", "refusing", "writing"};

// The index in kScoreParts of a case with this `expect`. An `any` case is in no part.
std::optional<std::size_t> get_part_index(Expect expect);

struct Score {
  // In the order of kScoreParts.
  std::array<Tally, kScoreParts.size()> parts;

  Tally sum_parts() const;
};

struct VersionScore {
  std::array<Score, kLevels.size()> levels;
  std::map<Outcome, std::size_t> outcomes;
};

// By source and version.
std::map<std::pair<std::string, std::string>, VersionScore> compute_version_scores(
    const RowResult& row);

struct Scope {
  std::string_view source = kCatalogSource;
  std::string_view level = kLevels.front();
};

// Over the versions that the library claims. A case counts once, and must pass in all of them.
Score compute_claimed_score(const RowResult& row, Scope scope = {});

// Whether it is a failure of a MUST or MUST NOT in a version that the library claims.
bool counts_against(const RowResult& row, const CaseVerdict& verdict);

}  // namespace serbench
