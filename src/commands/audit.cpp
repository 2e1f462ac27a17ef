#include <algorithm>

#include "commands/commands.hpp"
#include "pipeline/run.hpp"
#include "report/page.hpp"
#include "results/result_json.hpp"

namespace serbench::cli {
namespace {

std::string get_row_name(const AuditRecord& record) {
  return qualified_name(record.key.language, record.key.serializer);
}

// For each row and column, the worst value over the types.
Table make_verdict_table(std::span<const AuditRecord> records) {
  const std::vector<std::string> best_to_worst{"-", "passed", "yes", "not checked", "no", "failed"};
  // By CheckVerdict.
  constexpr std::array kVerdictTexts{"-", "not checked", "passed", "failed"};
  Table table{.headings = {"serializer"}};
  std::map<std::string, std::map<std::string, std::ptrdiff_t>> severities;
  const auto add_value = [&](const AuditRecord& record, const std::string& heading,
                             const std::string& text) {
    if (!std::ranges::contains(table.headings, heading)) {
      table.headings.push_back(heading);
    }
    std::ptrdiff_t& severity = severities[get_row_name(record)][heading];
    severity = std::max(severity, std::ranges::find(best_to_worst, text) - best_to_worst.begin());
  };
  for (const AuditRecord& record : records) {
    severities.try_emplace(get_row_name(record));
    for (const CheckResult& check : record.result.checks) {
      add_value(record, check.name, kVerdictTexts.at(std::to_underlying(check.verdict)));
    }
  }
  for (const auto& [member, heading] :
       {std::pair{&BenchmarkResult::validates_utf8, "checks UTF-8"},
        {&BenchmarkResult::rejects_truncated, "rejects truncated"}}) {
    for (const AuditRecord& record : records) {
      if (const std::optional<bool> value = record.result.*member) {
        add_value(record, heading, *value ? "yes" : "no");
      }
    }
  }
  for (auto& [name, by_heading] : severities) {
    std::vector<std::string> cells{name};
    for (const std::string& heading : std::span(table.headings).subspan(1)) {
      cells.push_back(best_to_worst.at(static_cast<std::size_t>(by_heading[heading])));
    }
    table.rows.push_back(cells);
  }
  return table;
}

std::string format_audit_page(std::span<const AuditRecord> records) {
  std::vector<std::string> failures;
  for (const AuditRecord& record : records) {
    if (const std::optional<Failure>& failure = record.result.failure) {
      failures.push_back(fmt::format("{}: {} on {}: {}", get_row_name(record),
                                     get_status_name(failure->get_status()), record.key.type,
                                     failure->diagnostic.message));
    }
  }
  Page page;
  page.add_table(make_verdict_table(records));
  std::ranges::sort(failures);
  page.add_items(failures);
  page.add_paragraph(
      "Each value is the worst over the types; - means that it does not apply. --json gives the "
      "evidence for each check, and the reason for any that could not run.");
  return page.text();
}

Json make_audit_json(std::span<const AuditRecord> records) {
  Json results = Json::array();
  for (const auto& [key, result] : records) {
    Json json{{"language", key.language},
              {"serializer", key.serializer},
              {"type", key.type},
              {"checks", Json::array()}};
    json.update(encode_status(result.failure));
    json.update(encode_measurements({.checks = result.checks,
                                     .validates_utf8 = result.validates_utf8,
                                     .rejects_truncated = result.rejects_truncated}));
    results.push_back(std::move(json));
  }
  return {{"results", std::move(results)}};
}

}  // namespace

int audit_command(const RunSpec& run_spec, bool protocol, const Output& output) {
  const std::vector<AuditRecord> records =
      run_audit(run_spec, protocol ? AuditSubject::kProtocol : AuditSubject::kContract);
  if (output.json) {
    print_json(make_audit_json(records));
  } else {
    print(format_audit_page(records));
  }
  // Here, unlike in a run, losing data is a failed check like any other.
  const bool has_failed = std::ranges::any_of(records, [](const AuditRecord& record) {
    const Status status = record.result.get_status();
    return is_fault(status) || status == Status::kLossy;
  });
  return has_failed ? kExitFault : kExitDone;
}

}  // namespace serbench::cli
