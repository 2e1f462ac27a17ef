#include "commands/commands.hpp"
#include "pipeline/run.hpp"
#include "pipeline/slurm.hpp"
#include "report/html/dashboard.hpp"
#include "report/html/verdicts.hpp"
#include "report/link/bandwidth.hpp"
#include "report/link/link.hpp"
#include "report/ranking_page.hpp"
#include "report/report_json.hpp"

namespace serbench::cli {
namespace {

PageOptions make_page_options(const Report& report, const Output& output) {
  return {.style = output.markdown ? Page::Style::kMarkdown : Page::Style::kTerminal,
          .scope = output.scope.value_or(std::string(report.get_default_scope())),
          .codec = output.compress,
          .cells = output.cells};
}

void print_ranking(const Report& report, const Output& output) {
  if (output.json) {
    print_json(encode_report(report, output.scope, output.compress));
  } else {
    print(format_ranking_page(report, make_page_options(report, output)));
  }
}

// A stored run may lack a row's encoding, which is then taken from its manifest.
EncodingLookup make_encoding_lookup() {
  std::map<std::pair<std::string, std::string>, std::string> declared;
  for (const Catalog catalog; const RowSpec* row : catalog.rows()) {
    declared[{row->runner->language->id, row->name}] = row->encoding;
  }
  return [declared = std::move(declared)](const Result& result) {
    const auto found = declared.find({result.key.language, result.key.serializer});
    return result.row->encoding.value_or(found == declared.end() ? result.row->standard
                                                                 : found->second);
  };
}

std::optional<LinkOptions> make_link_options(const Output& output) {
  if (!output.link) {
    return {};
  }
  LinkOptions link{.bits_per_second = parse_bandwidth(*output.link), .codec = output.compress};
  if (output.writer && output.reader) {
    link.ends = {.writer = *output.writer, .reader = *output.reader};
    link.get_encoding = make_encoding_lookup();
  }
  return link;
}

void print_link_ranking(const Report& report, const LinkOptions& link, const Output& output) {
  if (!output.json) {
    print(format_link_page(report, link, make_page_options(report, output)));
    return;
  }
  Json document = encode_report(report, output.scope, output.compress);
  document["link"] = encode_link_report(report, link, output.scope);
  print_json(document);
}

void save_dashboard(const DashboardInputs& inputs, const fs::path& file) {
  write_dashboard(inputs, file);
  fmt::println(stderr, "Dashboard: {}", fs::absolute(file).string());
}

// A directory is a run, and a file is a compliance report. Both default to the latest ones.
DashboardInputs make_dashboard_inputs(const std::vector<fs::path>& paths) {
  DashboardInputs inputs;
  for (const fs::path& path : paths) {
    const bool is_report = fs::is_regular_file(path) || path.extension() == ".json";
    (is_report && !fs::is_directory(path) ? inputs.compliance_reports : inputs.runs)
        .push_back(path);
  }
  if (inputs.compliance_reports.empty()) {
    inputs.compliance_reports = latest_compliance_reports();
  }
  if (paths.empty() && (inputs.compliance_reports.empty() || !list_stored_runs().empty())) {
    inputs.runs.push_back(find_latest_run());
  }
  return inputs;
}

}  // namespace

int run_command(const RunSpec& run_spec, const RunOptions& options, const Output& output) {
  const auto show_preview = [](const fs::path& preview_directory) {
    fmt::println(stderr, "\n{}", format_preview_page(Report({preview_directory})));
  };
  const fs::path run_directory = options.slurm
                                     ? run_on_slurm(run_spec, options.destination, options.shards)
                                     : run_benchmarks(run_spec, options.destination, show_preview);
  const Report report({run_directory});
  print_ranking(report, output);
  try {
    save_dashboard(make_dashboard_inputs({run_directory}), run_directory / "dashboard.html");
  } catch (const InputError& error) {
    fmt::println(stderr, "serbench: cannot write the dashboard: {}", error.what());
  }
  const bool incomplete = options.slurm && (!list_missing_shards(report.runs()).empty() ||
                                            !report.incomplete_runs().empty());
  return report.has_faults() || incomplete ? kExitFault : kExitDone;
}

int report_command(std::vector<fs::path> inputs, const ReportFilter& filter, const Output& output) {
  const std::optional<LinkOptions> link = make_link_options(output);
  if (output.html) {
    DashboardInputs dashboard_inputs = make_dashboard_inputs(inputs);
    dashboard_inputs.filter = filter;
    save_dashboard(dashboard_inputs, *output.html);
    if (!output.json && !output.markdown && !output.cells && !output.compress && !link) {
      return kExitDone;
    }
    inputs = dashboard_inputs.runs;
  }
  if (inputs.empty()) {
    inputs.push_back(find_latest_run());
  }
  if (link) {
    print_link_ranking(Report(inputs, SameCpu::kForEachLanguage, filter), *link, output);
  } else {
    print_ranking(Report(inputs, SameCpu::kForAllRows, filter), output);
  }
  return kExitDone;
}

}  // namespace serbench::cli
