// Runs every case on every row that it applies to.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "catalog/catalog.hpp"
#include "catalog/config.hpp"
#include "compliance/decoder_faults.hpp"
#include "compliance/session.hpp"

namespace serbench {

struct CaseVerdict {
  const Case* test_case = nullptr;
  const std::string* version = nullptr;
  Judgement judgement;
};

struct RowResult {
  const RowSpec* spec = nullptr;
  // A row that is not ok has a reason, and no verdicts.
  Status status = Status::kOk;
  std::string reason;
  std::string library_version;
  std::vector<std::string> claims;
  std::vector<std::string> options;
  // In the order of the cases, so that those of one case are together.
  std::vector<CaseVerdict> verdicts;

  bool is_claimed(std::string_view version) const { return std::ranges::contains(claims, version); }
};

class ComplianceRunner {
 public:
  // Reference rows are chosen from all rows and tested on `all_cases`, so that no verdict depends
  // on a filter.
  // A runner's own environment is fetched only if `by_name`: its rows or formats were requested.
  ComplianceRunner(const Catalog& catalog, std::span<const Case> all_cases, const Config& config,
                   bool by_name)
      : catalog_(&catalog),
        all_cases_(all_cases),
        fault_cache_(all_cases),
        config_(&config),
        by_name_(by_name) {}

  // Builds what is needed. The results point into `cases`.
  std::vector<RowResult> run(std::span<const RowSpec* const> rows, std::span<const Case> cases);

  // For a row that `run` found ok.
  BuiltRow built(const RowSpec& row) const;

 private:
  std::size_t get_rank(const RowSpec& row) const;
  std::vector<const RowSpec*> select_references(const RowSpec& writer,
                                                const std::string& version) const;
  void build(std::span<const RowSpec* const> rows, std::span<const Case> cases);
  void run_cases(RowResult& result, std::span<const Case> cases);

  const Catalog* catalog_;
  std::span<const Case> all_cases_;
  Json case_schemas_;
  DecoderFaultCache fault_cache_;
  const Config* config_;
  bool by_name_;
  std::map<const Runner*, Build> builds_;
  std::map<std::pair<const RowSpec*, std::string>, std::vector<const RowSpec*>> references_;
};

}  // namespace serbench
