// The cells of one row in the dashboard's heat map. They are counted from a report's `results`,
// which every report has, and not from its score summaries.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <tuple>

#include "support/json.hpp"

namespace serbench {

// One scored verdict. The views must outlive the ScoreCells.
struct ScoredVerdict {
  std::string_view case_id;
  std::string_view source;
  std::string_view version;
  std::string_view part;
  bool is_claimed = false;
  bool is_must = false;
  bool fails = false;
  // Counts of other libraries, on the same case and version.
  std::size_t others_pass = 0;
  std::size_t others_fail = 0;
};

class ScoreCells {
 public:
  void add(const ScoredVerdict& verdict);

  // An array of ScoreCell, as dashboard/src/data/compliance.ts declares it.
  Json to_json() const;

 private:
  // A case counts once in a cell, however many versions the cell covers.
  struct CaseSummary {
    bool is_must = false;
    bool fails = false;
    bool has_rival = false;
    bool is_disputed = false;
    bool fails_alone = false;
  };

  // By source, version and part; then by case id. The empty version is all claimed versions.
  std::map<std::tuple<std::string_view, std::string_view, std::string_view>,
           std::map<std::string_view, CaseSummary>>
      cells_;
};

}  // namespace serbench
