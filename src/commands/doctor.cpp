#include <fmt/format.h>

#include <boost/algorithm/string/trim.hpp>
#include <set>

#include "commands/commands.hpp"
#include "pipeline/description.hpp"
#include "report/page.hpp"
#include "sampling/machine.hpp"
#include "support/launcher.hpp"
#include "support/paths.hpp"

namespace serbench::cli {
namespace {

std::string format_reinstall_advice() {
  return fmt::format("delete {} and run {} again", paths::tools().string(), launcher_name());
}

std::string describe_toolchain(const Language& language) {
  if (!awaits_set_up(language)) {
    return get_toolchain_version(language).value_or(
        language.toolchain.empty()
            ? fmt::format("its compiler does not run; {}", format_reinstall_advice())
            : describe_broken_toolchain(language));
  }
  const fs::path log = get_set_up_log(language.toolchain);
  return fmt::format(
      "{}; `{} run --mode smoke --lang {}` sets it up",
      fs::exists(log) ? fmt::format("its set-up failed (see {})", log.string()) : "not set up yet",
      launcher_name(), language.id);
}

void add_installation(Page& page) {
  const Catalog catalog;
  std::vector<std::string> lines;
  std::set<const Language*> languages;
  std::size_t available_count = 0;
  for (const RowSpec* row : catalog.rows()) {
    const Language& language = *row->runner->language;
    if (languages.insert(&language).second) {
      lines.push_back(fmt::format("{}: {}", language.id, describe_toolchain(language)));
    }
    if (const std::optional<std::string> missing = find_missing_library(*row->runner)) {
      lines.push_back(fmt::format("{} is unavailable: {}", row->name, *missing));
    } else {
      ++available_count;
    }
    if (awaits_set_up(*row->runner) && !awaits_set_up(language)) {
      lines.push_back(fmt::format("{} fetches its library on first use", row->qualified_name()));
    }
  }
  for (const char* tool : {"ninja", "ccache", "mold"}) {
    if (!serbench::run_command({.arguments = {tool, "--version"}}).ok) {
      lines.push_back(fmt::format("{} is missing; {}", tool, format_reinstall_advice()));
    }
  }
  lines.push_back(
      fmt::format("{} of {} rows have their library", available_count, catalog.rows().size()));
  page.add_heading("Installation");
  page.add_items(lines);
}

void add_machine(Page& page) {
  const MachineDescription machine = describe_machine();
  std::vector<std::string> lines{
      fmt::format("{}, {} cores, {}", machine.cpu, machine.core_count, machine.system)};
  if (machine.is_virtual) {
    lines.emplace_back(
        "It is a virtual machine: other tenants can slow a core for seconds at a time.");
  }
  const fs::path governor = "/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor";
  if (fs::exists(governor) && boost::trim_copy(read_file(governor)) != "performance") {
    lines.emplace_back("The clock speed varies; `cpupower frequency-set -g performance` fixes it.");
  }
  const Noise noise = probe_noise();
  lines.push_back(fmt::format(
      "In one second of a fixed loop, {:.0f}% of windows ran over 10% slow, and the 95th "
      "percentile took {:.2f} times the fastest. {}",
      100 * noise.disturbed, noise.slowdown,
      noise.disturbed < 0.5 ? "That is quiet enough for the default mode."
                            : "That is noisy: stop other work, or use --mode full."));
  page.add_heading("Machine");
  page.add_items(lines);
}

}  // namespace

int doctor_command() {
  Page page;
  add_installation(page);
  add_machine(page);
  print(page.text());
  return kExitDone;
}

}  // namespace serbench::cli
