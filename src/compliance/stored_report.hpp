// The JSON form of a compliance report. docs/compliance.md lists its keys.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "compliance/compliance_report.hpp"

namespace serbench {

// With a `language`, it holds only that language's rows and the interop matrices that have one.
Json make_report_json(const ComplianceReport& report,
                      const std::optional<std::string>& language = {});

enum class CheckState : std::uint8_t { kPassed, kFailed, kNotRun };

// A scored verdict, a row's status or an interop failure.
struct StoredCheck {
  // Identifies the check across reports.
  std::string name;
  CheckState state = CheckState::kPassed;
  // The outcome, the status or the observed value.
  std::string detail;
};

// Throws Json::exception if `document` is not a report.
std::vector<StoredCheck> list_stored_checks(const Json& document);

}  // namespace serbench
