#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "commands/commands.hpp"
#include "compliance/baseline.hpp"
#include "compliance/compliance_report.hpp"
#include "compliance/stored_report.hpp"
#include "compliance/suites/suites.hpp"
#include "report/page.hpp"
#include "results/run_directory.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"

namespace serbench::cli {
namespace {

CaseCatalog select_cases(CaseCatalog catalog, const ComplyOptions& options, const Config& config,
                         const std::vector<std::string>& formats) {
  std::vector<fs::path> suites(options.suite_directories.begin(), options.suite_directories.end());
  catalog.cases.append_range(
      read_suites(suites.empty() ? config.compliance.suite_directories : suites, formats));
  if (!options.case_ids.empty()) {
    std::vector<std::string> known;
    known.reserve(catalog.cases.size());
    for (const Case& each : catalog.cases) {
      known.push_back(each.id);
    }
    std::set<std::string> requested_ids;
    for (const std::string& id : options.case_ids) {
      requested_ids.insert(std::ranges::contains(known, id) ? id : resolve_name("case", id, known));
    }
    std::erase_if(catalog.cases,
                  [&](const Case& each) { return !requested_ids.contains(each.id); });
  }
  std::erase_if(catalog.cases,
                [&](const Case& each) { return !matches_filter(formats, each.format); });
  std::erase_if(catalog.spec_versions, [&](const SpecVersion& spec_version) {
    return std::ranges::none_of(catalog.cases, [&](const Case& each) {
      return each.format == spec_version.format && each.holds_for(spec_version.version);
    });
  });
  return catalog;
}

// A standard may have cases and no row, so a format alone may select nothing.
std::vector<const RowSpec*> list_matching_rows(const Catalog& catalog, const RowFilter& filter) {
  if (!filter.serializers.empty()) {
    return catalog.select_by_default(filter);
  }
  for (const std::string& format : filter.formats) {
    resolve_name("format", format, standard_ids());
  }
  std::vector<const RowSpec*> rows = catalog.select({.languages = filter.languages});
  std::erase_if(rows,
                [&](const RowSpec* row) { return !matches_filter(filter.formats, row->standard); });
  return rows;
}

// A toolchain is fetched only for rows that `run` would take with the same filters.
std::vector<const RowSpec*> select_rows(const Catalog& catalog, const RowFilter& filter) {
  std::vector<const RowSpec*> rows = list_matching_rows(catalog, filter);
  const std::vector<const RowSpec*> default_rows =
      rows.empty() ? rows : catalog.select_by_default(filter);
  std::set<std::string> omitted_languages;
  std::erase_if(rows, [&](const RowSpec* row) {
    const Language& language = *row->runner->language;
    const bool is_omitted = awaits_set_up(language) && !std::ranges::contains(default_rows, row);
    if (is_omitted) {
      omitted_languages.insert(language.id);
    }
    return is_omitted;
  });
  if (!omitted_languages.empty()) {
    fmt::println(stderr, "Left out until --lang sets them up: {}",
                 fmt::join(omitted_languages, ", "));
  }
  return rows;
}

// `name` is LANGUAGE/ROW, or a row's name that only one language has.
const RowSpec* find_pair_row(const Catalog& catalog, const std::string& name) {
  const std::vector<const RowSpec*> rows = catalog.rows();
  std::vector<std::string> ids;
  std::vector<std::string> matching_ids;
  for (const RowSpec* row : rows) {
    ids.push_back(fmt::format("{}/{}", row->runner->language->id, row->name));
    if (to_lower(row->name) == to_lower(name)) {
      matching_ids.push_back(ids.back());
    }
  }
  if (matching_ids.size() > 1) {
    throw InputError("--pair: '{}' is ambiguous; use one of {}", name,
                     fmt::join(matching_ids, ", "));
  }
  const std::string id =
      matching_ids.empty() ? resolve_name("row in --pair", name, ids) : matching_ids.front();
  return rows.at(static_cast<std::size_t>(std::ranges::find(ids, id) - ids.begin()));
}

std::optional<RowPair> resolve_pair(const Catalog& catalog, const ComplyOptions& options) {
  if (options.pair.empty()) {
    return {};
  }
  if (options.pair.size() != 2) {
    throw InputError("--pair takes 2 rows, WRITER,READER; got {}", options.pair.size());
  }
  const RowSpec* writer = find_pair_row(catalog, options.pair.front());
  const RowSpec* reader = find_pair_row(catalog, options.pair.back());
  if (writer->standard == kNoStandard || writer->standard != reader->standard ||
      writer->encoding != reader->encoding) {
    throw InputError("--pair: {} ({}) and {} ({}) share no encoding with a public spec",
                     writer->name, writer->encoding, reader->name, reader->encoding);
  }
  return RowPair{.writer = writer, .reader = reader};
}

// With --pair, naming only types or only cases excludes the other kind.
InteropOptions make_interop_options(const RunSpec& run_spec, const ComplyOptions& options,
                                    const Config& config, std::optional<RowPair> pair) {
  const bool names_types = !run_spec.types.empty() || !run_spec.data_sets.empty();
  const bool names_cases = !options.case_ids.empty();
  return {.pair = pair,
          .with_types = !pair || names_types || !names_cases,
          .with_edge_values = !pair || names_cases || !names_types,
          .case_timeout = config.compliance.case_time};
}

std::vector<std::string> list_source_arguments(const RunSpec& run_spec,
                                               const ComplyOptions& options) {
  std::vector<std::string> arguments;
  const auto add = [&](const char* option, const std::string& path) {
    arguments.append_range(std::array<std::string, 2>{option, path});
  };
  for (const fs::path& directory : run_spec.runner_directories) {
    add("--runner", directory);
  }
  for (const std::string& source : run_spec.sources) {
    add("--source", source);
  }
  for (const std::string& directory : options.suite_directories) {
    add("--suite", directory);
  }
  if (options.catalog_directory) {
    add("--catalog", *options.catalog_directory);
  }
  if (run_spec.config_file) {
    add("--config", *run_spec.config_file);
  }
  return arguments;
}

void store_report(const ComplianceReport& report, const std::string& text, bool unfiltered) {
  const fs::path directory = paths::logs() / "compliance";
  fs::path file = directory / (report.created + ".json");
  for (int copy = 2; fs::exists(file); ++copy) {
    file = directory / fmt::format("{}-{}.json", report.created, copy);
  }
  write_file(file, text);
  fmt::println(stderr, "The report is in {}", file.string());
  if (!unfiltered) {
    return;
  }
  std::set<std::string> languages;
  for (const RowResult& row : report.rows) {
    languages.insert(row.spec->runner->language->id);
  }
  for (const std::string& language : languages) {
    write_file(directory / fmt::format("latest-{}.json", language),
               languages.size() == 1 ? text : dump(make_report_json(report, language)) + "\n");
  }
}

std::string format_new_failures(const std::vector<std::string>& new_failures) {
  Page page;
  page.add_heading(fmt::format("New failures since the baseline: {}", new_failures.size()));
  page.add_items(new_failures);
  return "\n" + page.text();
}

}  // namespace

int comply_command(const RunSpec& requested, const ComplyOptions& options, const Output& output) {
  const Config config = load_config(requested.config_file);
  const Catalog runners(requested.catalog_options(config));
  const std::optional<RowPair> pair = resolve_pair(runners, options);
  RunSpec run_spec = requested;
  if (pair) {
    run_spec.rows = {
        .languages = {pair->writer->runner->language->id, pair->reader->runner->language->id},
        .serializers = {pair->writer->name, pair->reader->name}};
  }
  std::vector<const RowSpec*> rows = select_rows(runners, run_spec.rows);
  std::erase_if(
      rows, [&](const RowSpec* row) { return pair && row != pair->writer && row != pair->reader; });
  const std::optional<Baseline> baseline(options.baseline_file);

  std::vector<std::string> formats = run_spec.rows.formats;
  if (!run_spec.rows.serializers.empty()) {
    formats.clear();
    for (const RowSpec* row : rows) {
      formats.push_back(row->standard);
    }
  }
  const fs::path shipped_catalog = paths::root() / "compliance/data";
  CaseCatalog full_catalog =
      read_catalog(options.catalog_directory.value_or(shipped_catalog.string()));
  ComplianceReport report{.created = format_current_time(),
                          .catalog = select_cases(full_catalog, options, config, formats),
                          .source_arguments = list_source_arguments(run_spec, options)};
  const std::vector<Case>& cases = report.catalog.cases;
  std::ranges::copy_if(rows, std::back_inserter(report.without_spec),
                       [](const RowSpec* row) { return row->standard == kNoStandard; });
  if (cases.empty() && (report.without_spec.empty() || !options.case_ids.empty())) {
    throw InputError("no case matches all of --case, --format and --serializer");
  }
  std::erase_if(rows, [&](const RowSpec* row) {
    return !std::ranges::contains(cases, row->standard, &Case::format);
  });

  // A user's catalog may have too few cases to show which faults a reference decoder would miss.
  if (options.catalog_directory && std::ranges::any_of(cases, needs_references)) {
    full_catalog.cases.append_range(read_catalog(shipped_catalog).cases);
  }
  ComplianceRunner compliance_runner(runners, full_catalog.cases, config, !formats.empty());
  report.rows = compliance_runner.run(rows, pair ? std::span<const Case>() : cases);
  if (options.interop) {
    report.interop = run_interop(run_spec, compliance_runner, report.rows, report.catalog,
                                 make_interop_options(run_spec, options, config, pair));
  }
  const auto has_run = [](const RowResult& row) {
    return row.status == Status::kOk || row.status == Status::kUnsupported;
  };
  if (pair && report.interop.empty() && std::ranges::all_of(report.rows, has_run)) {
    throw InputError(
        "--pair: {} and {} can exchange none of the selected types and roundtrip cases",
        pair->writer->name, pair->reader->name);
  }

  Json document = make_report_json(report);
  std::vector<std::string> new_failures;
  if (baseline) {
    new_failures = baseline->list_new_failures(document);
    document["new_failures"] = new_failures;
  }
  const std::string text = dump(document) + "\n";
  if (output.json) {
    print(text);
  } else {
    print(format_report_text(report,
                             {.detailed = options.detailed || !options.case_ids.empty() || pair,
                              .interop_only = pair.has_value()}));
    print(baseline ? format_new_failures(new_failures) : "");
  }
  const bool unfiltered = formats.empty() && options.case_ids.empty() &&
                          !options.catalog_directory && run_spec.runner_directories.empty() &&
                          run_spec.sources.empty();
  store_report(report, text, unfiltered);
  return new_failures.empty() ? kExitDone : kExitFault;
}

}  // namespace serbench::cli
