// The self-contained HTML file. The page is built from dashboard/; this fills in its data.
#pragma once

#include <vector>

#include "report/filter.hpp"
#include "support/files.hpp"

namespace serbench {

struct DashboardInputs {
  std::vector<fs::path> runs;
  std::vector<fs::path> compliance_reports;
  // For the runs.
  ReportFilter filter;
};

// Throws InputError, with the reason, if the launcher could not build the page.
void write_dashboard(const DashboardInputs& inputs, const fs::path& file);

}  // namespace serbench
