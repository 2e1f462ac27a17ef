#include "compliance/baseline.hpp"

#include "compliance/stored_report.hpp"
#include "support/error.hpp"

namespace serbench {

Baseline::Baseline(const fs::path& file) {
  try {
    for (const StoredCheck& check : list_stored_checks(read_json(file))) {
      if (check.state != CheckState::kNotRun) {
        (check.state == CheckState::kPassed ? passed_ : failed_).insert(check.name);
      }
    }
  } catch (const Json::exception& error) {
    throw InputError("--baseline {}: expected a report of `serbench comply --json`: {}",
                     file.string(), error.what());
  }
}

std::vector<std::string> Baseline::list_new_failures(const Json& report) const {
  std::vector<std::string> lines;
  for (const StoredCheck& check : list_stored_checks(report)) {
    if ((check.state == CheckState::kFailed && !failed_.contains(check.name)) ||
        (check.state == CheckState::kNotRun && passed_.contains(check.name))) {
      lines.push_back(fmt::format("{}: {}", check.name, check.detail));
    }
  }
  return lines;
}

}  // namespace serbench
