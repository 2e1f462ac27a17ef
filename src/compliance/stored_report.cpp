#include "compliance/stored_report.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

#include "compliance/interop_output.hpp"
#include "compliance/judge.hpp"
#include "compliance/values.hpp"

namespace serbench {
namespace {

// A Json is built member by member where there are very many, which is much faster.
Json make_row_identity(const RowSpec& row) {
  Json json;
  json["language"] = row.runner->language->id;
  json["serializer"] = row.name;
  return json;
}

Json make_parts_json(const Score& score) {
  Json json;
  for (const auto& [name, tally] : std::views::zip(kScoreParts, score.parts)) {
    json[name] = make_tally_json(tally);
  }
  return json;
}

Json make_case_json(const Case& test_case) {
  Json json;
  json["id"] = test_case.id;
  json["source"] = test_case.source;
  json["format"] = test_case.format;
  json["versions"] = test_case.versions;
  json["title"] = test_case.title;
  json["expect"] = test_case.expect_name();
  json["requirement"] = test_case.requirement;
  json["may_reject"] = test_case.may_reject;
  json["section"] = test_case.rule.section;
  json["section_title"] = test_case.rule.section_title;
  json["section_url"] = test_case.rule.url;
  json["paragraph"] = test_case.rule.paragraph;
  json["expected"] = describe_expectation(test_case);
  if (!needs_references(test_case)) {
    constexpr std::size_t kMaxLength = 512;
    const std::string start = test_case.input.substr(0, kMaxLength);
    const bool text = is_text(test_case.input);
    json["input"] = text ? start : fmt::format("{:02x}", fmt::join(bytes(start), ""));
    json["input_encoding"] = text ? "utf-8" : "hex";
    json["input_bytes"] = test_case.input.size();
  }
  return json;
}

Json make_standards_json(const ComplianceReport& report) {
  Json list = Json::array();
  for (const SpecVersion& spec_version : report.catalog.spec_versions) {
    const auto named = [&](const Json& entry) { return entry.at("format") == spec_version.format; };
    if (std::ranges::none_of(list, named)) {
      list.push_back(
          {{"format", spec_version.format}, {"name", standards().at(spec_version.format).name}});
    }
    const auto cases = std::ranges::count_if(report.catalog.cases, [&](const Case& each) {
      return each.format == spec_version.format && each.holds_for(spec_version.version);
    });
    (*std::ranges::find_if(list, named))["versions"].push_back(
        {{"version", spec_version.version},
         {"standard", spec_version.standard},
         {"standard_url", spec_version.url},
         {"checked_with", spec_version.checked_with},
         {"notes", spec_version.notes},
         {"cases", cases},
         {"readers", report.count_readers(spec_version)}});
  }
  return list;
}

void add_row(const RowResult& row, Json& document) {
  Json common = make_row_identity(*row.spec);
  common["format"] = row.spec->standard;
  for (const auto& [key, score] : compute_version_scores(row)) {
    Json& entry = document["scores"].emplace_back(common);
    entry["source"] = key.first;
    entry["version"] = key.second;
    entry["claimed"] = row.is_claimed(key.second);
    for (std::size_t level = 0; level < kLevels.size(); ++level) {
      entry[to_lower(kLevels.at(level))] = make_tally_json(score.levels.at(level).sum_parts());
    }
    entry["must_parts"] = make_parts_json(score.levels.front());
    for (const auto& [outcome, count] : score.outcomes) {
      entry["outcomes"][outcome_name(outcome)] = count;
    }
  }
  common["serializer_version"] = row.library_version;
  Json& results = document["results"];
  for (const auto& [test_case, version, judgement] : row.verdicts) {
    Json& result = results.emplace_back(common);
    result["version"] = *version;
    result["id"] = test_case->id;
    result["expect"] = test_case->expect_name();
    result["requirement"] = test_case->requirement;
    result["outcome"] = outcome_name(judgement.outcome);
    if (judgement.outcome != Outcome::kPass) {
      result["observed"] = judgement.observed;
    }
  }
  const Score score = compute_claimed_score(row);
  common.update({{"library", row.spec->runner->library},
                 {"url", row.spec->runner->url},
                 {"status", get_status_name(row.status)},
                 {"reason", row.reason},
                 {"claims", row.claims},
                 {"options", row.options},
                 {"score", make_tally_json(score.sum_parts())},
                 {"score_parts", make_parts_json(score)}});
  document["rows"].push_back(std::move(common));
}

std::string get_row_name(const Json& entry) {
  return entry.at("language").get<std::string>() + "/" + entry.at("serializer").get<std::string>();
}

CheckState classify_outcome(const std::string& name) {
  const auto outcome =
      static_cast<Outcome>(std::ranges::find(kOutcomeNames, name) - kOutcomeNames.begin());
  if (is_failure(outcome) || outcome == Outcome::kAdapterError) {
    return CheckState::kFailed;
  }
  return outcome == Outcome::kPass ? CheckState::kPassed : CheckState::kNotRun;
}

void add_interop_checks(const Json& matrix, std::vector<StoredCheck>& checks) {
  for (const Json& cell : matrix.at("cells")) {
    const auto get_name = [&](const char* role) {
      return get_row_name(matrix.at("rows").at(cell.at(role).get<std::size_t>()));
    };
    for (const Json& failure : cell.at("failures")) {
      const std::string id = failure.at("id");
      checks.push_back({fmt::format("{} to {}: {}", get_name("writer"), get_name("reader"), id),
                        CheckState::kFailed, failure.at("observed")});
    }
  }
}

}  // namespace

Json make_report_json(const ComplianceReport& report, const std::optional<std::string>& language) {
  const auto is_selected = [&](const RowSpec* row) {
    return !language || row->runner->language->id == language;
  };
  Json document{{"format_version", 1},
                {"serbench_version", SERBENCH_VERSION},
                {"created", report.created},
                {"source_arguments", report.source_arguments},
                {"standards", make_standards_json(report)}};
  for (const char* list : {"rows", "no_public_spec", "scores", "cases", "results", "interop"}) {
    document[list] = Json::array();
  }
  for (const Case& test_case : report.catalog.cases) {
    document["cases"].push_back(make_case_json(test_case));
  }
  for (const RowResult& row : report.rows) {
    if (is_selected(row.spec)) {
      add_row(row, document);
    }
  }
  for (const RowSpec* row : report.without_spec) {
    if (is_selected(row)) {
      document["no_public_spec"].emplace_back(make_row_identity(*row))["library"] =
          row->runner->library;
    }
  }
  for (const InteropMatrix& matrix : report.interop) {
    if (std::ranges::any_of(matrix.rows, is_selected)) {
      document["interop"].push_back(make_matrix_json(matrix, report.source_arguments));
    }
  }
  return document;
}

std::vector<StoredCheck> list_stored_checks(const Json& document) {
  std::vector<StoredCheck> checks;
  for (const Json& result : document.at("results")) {
    const std::string outcome = result.at("outcome");
    if (outcome != outcome_name(Outcome::kUnscored)) {
      checks.push_back(
          {fmt::format("{}: {} in {}", get_row_name(result), result.at("id").get<std::string>(),
                       result.at("version").get<std::string>()),
           classify_outcome(outcome), outcome});
    }
  }
  for (const Json& row : document.value("rows", Json::array())) {
    const std::string status = row.at("status");
    const CheckState state = parse_status(status).transform(is_fault).value_or(false)
                                 ? CheckState::kFailed
                                 : CheckState::kNotRun;
    checks.push_back({get_row_name(row),
                      status == get_status_name(Status::kOk) ? CheckState::kPassed : state,
                      status});
  }
  for (const Json& matrix : document.value("interop", Json::array())) {
    add_interop_checks(matrix, checks);
  }
  return checks;
}

}  // namespace serbench
