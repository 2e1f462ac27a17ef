// The results of one `comply` command, and their text form. stored_report.hpp has the JSON form.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compliance/case_file.hpp"
#include "compliance/interop.hpp"

namespace serbench {

struct ComplianceReport {
  std::string created;
  // The versions and cases that pass the filters.
  CaseCatalog catalog;
  std::vector<RowResult> rows;
  std::vector<const RowSpec*> without_spec;
  std::vector<InteropMatrix> interop;
  // The options that locate runners, cases and configuration, which a rerun must repeat.
  std::vector<std::string> source_arguments;

  // Returns the number of rows that have verdicts for this version.
  std::size_t count_readers(const SpecVersion& spec_version) const;
};

// Returns the expected result in a few words.
std::string describe_expectation(const Case& test_case);

struct ReportTextOptions {
  // Every verdict but a pass, not only the failures that count.
  bool detailed = false;
  // The run has no verdicts, only one interop cell.
  bool interop_only = false;
};

std::string format_report_text(const ComplianceReport& report, const ReportTextOptions& options);

}  // namespace serbench
