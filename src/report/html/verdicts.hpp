// Compliance reports, reduced to scores and to the verdicts that are not passes.
#pragma once

#include <list>
#include <map>

#include "report/html/parts.hpp"

namespace serbench {

class Verdicts {
 public:
  // A row that is in several reports is taken from the last.
  explicit Verdicts(const std::vector<fs::path>& files);

  // The parts refer to this object.
  void add_to(Json& index, Parts& parts) const;

 private:
  using RowId = std::pair<std::string, std::string>;

  // The libraries that pass and fail one case in one version of its standard.
  struct Votes {
    std::vector<std::size_t> passing;
    std::vector<std::size_t> failing;
  };

  struct Finding {
    const Json* result = nullptr;
    const Votes* votes = nullptr;
  };

  struct Row {
    const Json* report = nullptr;
    const Json* description = nullptr;
    // Rows of one library share it, and vote once.
    std::size_t library = 0;
    std::vector<Finding> passes;
    std::vector<Finding> findings;
    Json score_cells;
  };

  void index_report(const Json& report);
  void count_votes(const Json& report);
  void summarize_rows(const Json& report);
  Row* find_row(const Json& report, const Json& entry);
  Json encode_findings(const Row& row) const;
  Json count_score_cells(const Row& row) const;
  Json encode_row(const Row& row, Parts& parts) const;
  Json encode_standards(Parts& parts) const;

  std::list<Json> reports_;
  std::map<RowId, std::size_t> libraries_;
  std::map<RowId, Row> rows_;
  std::map<RowId, const Json*> without_spec_;
  std::map<std::string, const Json*> standards_;
  std::map<std::string, const Json*> cases_;
  // By case and version.
  std::map<std::pair<const Json*, std::string>, Votes> votes_;
  // By encoding and rows.
  std::map<std::string, const Json*> interop_;
};

// logs/compliance/latest-<language>.json
std::vector<fs::path> latest_compliance_reports();

}  // namespace serbench
