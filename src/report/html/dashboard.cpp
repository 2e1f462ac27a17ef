#include "report/html/dashboard.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <future>

#include "catalog/standards.hpp"
#include "report/html/run_groups.hpp"
#include "report/html/verdicts.hpp"
#include "support/error.hpp"
#include "support/launcher.hpp"
#include "support/paths.hpp"

namespace serbench {
namespace {

constexpr std::string_view kDataPlaceholder = "SERBENCH_DATA";

std::string read_page() {
  const fs::path file = paths::dashboard() / "page.html";
  const fs::path log = paths::dashboard() / "build.log";
  if (!fs::exists(file) && fs::exists(log)) {
    throw InputError("the dashboard's page could not be built: see {}", log.string());
  }
  if (!fs::exists(file)) {
    throw InputError("the dashboard's page is not built: start serbench with ./serbench");
  }
  return boost::replace_all_copy(read_file(file), "./serbench", launcher_name());
}

}  // namespace

void write_dashboard(const DashboardInputs& inputs, const fs::path& file) {
  std::string page = read_page();
  auto reading = std::async(std::launch::async,
                            [&] { return std::make_unique<Verdicts>(inputs.compliance_reports); });
  const RunGroups run_groups(inputs.runs, inputs.filter);
  const std::unique_ptr<Verdicts> verdicts = reading.get();

  Json index{{"serbench", SERBENCH_VERSION}};
  Parts parts;
  // The page starts from part 0.
  parts.add([&] { return std::move(index); });
  for (const auto& [id, standard] : standards()) {
    index["standard_names"][id] = standard.name;
  }
  run_groups.add_to(index, parts);
  verdicts->add_to(index, parts);
  write_file(file,
             page.replace(page.find(kDataPlaceholder), kDataPlaceholder.size(), parts.pack()));
}

}  // namespace serbench
