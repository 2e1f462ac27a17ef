#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "compliance/compliance_report.hpp"
#include "compliance/interop_output.hpp"
#include "compliance/judge.hpp"
#include "compliance/rerun.hpp"
#include "report/page.hpp"

namespace serbench {
namespace {

constexpr std::size_t kMaxBlocksPerRow = 2;

std::string format_fraction(const Tally& tally) {
  return tally.total == 0 ? "-" : fmt::format("{}/{}", tally.passed, tally.total);
}

// The failure count of each part, as in 0+2+0.
std::string format_failure_counts(const Score& score) {
  std::vector<std::size_t> counts;
  counts.reserve(score.parts.size());
  for (const Tally& part : score.parts) {
    counts.push_back(part.total - part.passed);
  }
  return score.sum_parts().total == 0 ? "-" : fmt::format("{}", fmt::join(counts, "+"));
}

void add_once(std::vector<std::string>& names, const std::string& name) {
  if (!std::ranges::contains(names, name)) {
    names.push_back(name);
  }
}

class ReportText {
 public:
  ReportText(const ComplianceReport& report, const ReportTextOptions& options)
      : report_(&report), options_(&options) {
    std::vector<std::string> formats;
    for (const RowResult& row : report.rows) {
      add_blocks(row);
      add_once(formats, row.spec->standard);
    }
    std::ranges::sort(formats);
    if (!options.interop_only) {
      for (const std::string& format : formats) {
        add_scores(format);
      }
    }
    add_interop_section(page_, report.interop, report.source_arguments, options.detailed);
    add_gaps();
    add_legend();
  }

  const std::string& text() const { return page_.text(); }

 private:
  std::string get_display_name(const RowSpec& row) const {
    const auto differs = [&](const RowResult& other) {
      return other.spec->runner->language->id != row.runner->language->id;
    };
    const bool mixed = std::ranges::any_of(report_->rows, differs);
    return mixed ? fmt::format("{}/{}", row.runner->language->id, row.name) : row.name;
  }

  std::string get_standard_name(const Case& test_case) const {
    for (const SpecVersion& spec_version : report_->catalog.spec_versions) {
      if (spec_version.format == test_case.format &&
          spec_version.version == test_case.versions.front()) {
        return spec_version.standard;
      }
    }
    return standards().at(test_case.format).name;
  }

  void add_block(const RowResult& row, const CaseVerdict& verdict,
                 const std::vector<std::string>& versions) {
    const Case& test_case = *verdict.test_case;
    const std::string command = format_rerun_command(
        report_->source_arguments, {"--lang", row.spec->runner->language->id, "--serializer",
                                    row.spec->name, "--case", test_case.id});
    const Rule& rule = test_case.rule;
    Table block{
        .headings = {test_case.requirement,
                     fmt::format("{}: {}", test_case.id, outcome_name(verdict.judgement.outcome))},
        .rows = {
            {"  title", test_case.title},
            {"  library", fmt::format("{} {}", get_display_name(*row.spec), row.library_version)},
            {"  standard",
             fmt::format("{}; in {}", get_standard_name(test_case), fmt::join(versions, ", "))},
            {"  section", rule.section == rule.section_title
                              ? rule.section
                              : fmt::format("{} {}", rule.section, rule.section_title)},
            {"  spec", rule.url},
            {"  rule", rule.paragraph},
            {"  input", needs_references(test_case) ? "" : format_bytes(test_case.input)},
            {"  expected", describe_expectation(test_case)},
            {"  observed", verdict.judgement.observed},
            {"  rerun", command}}};
    std::erase_if(block.rows,
                  [](const std::vector<std::string>& line) { return line.back().empty(); });
    page_.add_table(block);
  }

  // A block for each case and outcome, however many versions share it.
  void add_blocks(const RowResult& row) {
    std::vector<std::pair<const CaseVerdict*, std::vector<std::string>>> blocks;
    for (const CaseVerdict& verdict : row.verdicts) {
      const Outcome outcome = verdict.judgement.outcome;
      const bool shown = options_->detailed
                             ? outcome != Outcome::kPass || report_->catalog.cases.size() == 1
                             : counts_against(row, verdict) || outcome == Outcome::kAdapterError;
      if (!shown) {
        continue;
      }
      if (blocks.empty() || blocks.back().first->test_case != verdict.test_case ||
          blocks.back().first->judgement.outcome != outcome) {
        blocks.emplace_back(&verdict, std::vector<std::string>());
      }
      blocks.back().second.push_back(*verdict.version +
                                     (row.is_claimed(*verdict.version) ? "" : " (not claimed)"));
    }
    if (!options_->detailed && report_->rows.size() > 1 && blocks.size() > kMaxBlocksPerRow) {
      omitted_count_ += blocks.size() - kMaxBlocksPerRow;
      blocks.resize(kMaxBlocksPerRow);
    }
    for (const auto& [verdict, versions] : blocks) {
      add_block(row, *verdict, versions);
    }
  }

  static std::string format_unjudged_counts(const RowResult& row) {
    std::map<Outcome, std::set<const Case*>> cases;
    for (const auto& [test_case, version, judgement] : row.verdicts) {
      if (judgement.outcome > Outcome::kTimeout && test_case->expect != Expect::kAny) {
        cases[judgement.outcome].insert(test_case);
      }
    }
    std::vector<std::string> counts;
    counts.reserve(cases.size());
    for (const auto& [outcome, members] : cases) {
      counts.push_back(fmt::format("{} {}", members.size(), outcome_name(outcome)));
    }
    return fmt::format("{}", fmt::join(counts, ", "));
  }

  // `source` is the catalog, whose record starts with the row's name, or a public suite.
  std::vector<std::string> make_score_record(const RowResult& row, const std::string& source,
                                             const std::vector<std::string>& versions) const {
    const bool is_catalog = source == kCatalogSource;
    std::vector<std::string> record{is_catalog ? get_display_name(*row.spec) : "  " + source,
                                    is_catalog ? row.library_version : ""};
    const Score must_score = compute_claimed_score(row, {.source = source});
    for (const Tally& part : must_score.parts) {
      record.push_back(format_fraction(part));
    }
    for (const std::string_view level : std::span(kLevels).subspan(1)) {
      record.push_back(format_fraction(
          compute_claimed_score(row, {.source = source, .level = level}).sum_parts()));
    }
    auto scores = compute_version_scores(row);
    for (const std::string& version : versions) {
      const std::string counts = format_failure_counts(scores[{source, version}].levels.front());
      record.push_back(counts == "-" || row.is_claimed(version) ? counts : "(" + counts + ")");
    }
    record.push_back(is_catalog ? format_unjudged_counts(row) : "");
    return record;
  }

  void add_scores(const std::string& format) {
    std::vector<std::string> versions;
    for (const SpecVersion& spec_version : report_->catalog.spec_versions) {
      if (spec_version.format == format) {
        versions.push_back(spec_version.version);
      }
    }
    std::vector<std::string> sources{std::string(kCatalogSource)};
    for (const Case& each : report_->catalog.cases) {
      if (each.format == format) {
        add_once(sources, each.source);
      }
    }
    Table table{.headings = {standards().at(format).name, "version"}};
    for (const std::string_view part : kScoreParts) {
      table.headings.push_back(fmt::format(">{}", part));
    }
    table.headings.append_range(std::array{">SHOULD", ">MAY"});
    for (const std::string& version : versions) {
      table.headings.push_back(">" + version);
    }
    table.headings.emplace_back("not judged");
    for (const RowResult& row : report_->rows) {
      if (row.spec->standard == format && row.status == Status::kOk) {
        for (const std::string& source : sources) {
          table.rows.push_back(make_score_record(row, source, versions));
        }
      }
    }
    if (!table.rows.empty()) {
      page_.add_table(table);
    }
  }

  void add_list(std::string_view title, const std::vector<std::string>& items) {
    if (!items.empty()) {
      page_.add_paragraph(fmt::format("{}: {}", title, fmt::join(items, ", ")));
    }
  }

  void add_gaps() {
    std::vector<std::string> idle;
    for (const RowResult& row : report_->rows) {
      if (row.status != Status::kOk) {
        idle.push_back(fmt::format("{}: {}: {}", get_display_name(*row.spec),
                                   get_status_name(row.status), row.reason));
      }
    }
    if (!idle.empty()) {
      page_.add_heading("Not run");
      page_.add_items(idle);
    }
    if (options_->interop_only) {
      return;
    }
    std::map<std::string, std::vector<std::string>> unread;
    for (const SpecVersion& spec_version : report_->catalog.spec_versions) {
      if (report_->count_readers(spec_version) == 0) {
        unread[spec_version.format].push_back(spec_version.version);
      }
    }
    std::vector<std::string> cells;
    cells.reserve(unread.size());
    for (const auto& [format, versions] : unread) {
      cells.push_back(fmt::format("{} ({})", format, fmt::join(versions, ", ")));
    }
    add_list("Cases but no reader", cells);
    std::vector<std::string> custom;
    custom.reserve(report_->without_spec.size());
    for (const RowSpec* row : report_->without_spec) {
      custom.push_back(get_display_name(*row));
    }
    add_list(standards().at(std::string(kNoStandard)).name, custom);
  }

  void add_legend() {
    if (report_->rows.empty() || options_->interop_only) {
      return;
    }
    page_.add_paragraph(
        "The score has three parts: reading valid input, refusing invalid input, and writing. Each "
        "counts the MUST and MUST NOT cases passed in the versions that the library claims. Under "
        "a version are its failed cases, as reading+refusing+writing, in brackets if the library "
        "does not claim it.");
    if (!options_->detailed) {
      page_.add_paragraph(fmt::format(
          "--detailed shows {}what does not count: other levels, versions and outcomes.",
          omitted_count_ > 0 ? fmt::format("{} more failures, and ", omitted_count_) : ""));
    }
  }

  const ComplianceReport* report_;
  const ReportTextOptions* options_;
  Page page_;
  std::size_t omitted_count_ = 0;
};

}  // namespace

std::string format_report_text(const ComplianceReport& report, const ReportTextOptions& options) {
  return ReportText(report, options).text();
}

}  // namespace serbench
