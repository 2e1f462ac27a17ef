#include "report/html/verdicts.hpp"

#include <algorithm>
#include <set>

#include "compliance/score.hpp"
#include "report/html/score_cells.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"

namespace serbench {
namespace {

const std::string& get_string(const Json& json, const char* key) {
  return json.at(key).get_ref<const std::string&>();
}

std::pair<std::string, std::string> get_row_id(const Json& entry) {
  return {get_string(entry, "language"), get_string(entry, "serializer")};
}

bool is_failed_result(const Json& result) {
  const auto* name = std::ranges::find(kOutcomeNames, get_string(result, "outcome"));
  return get_string(result, "expect") != "any" &&
         is_failure(static_cast<Outcome>(name - kOutcomeNames.begin()));
}

// Empty for a case whose `expect` is `any`.
std::string_view get_part_name(const Json& result) {
  const auto* name = std::ranges::find(kExpectNames, get_string(result, "expect"));
  const auto index = get_part_index(static_cast<Expect>(name - kExpectNames.begin()));
  return index ? kScoreParts.at(*index) : "";
}

void add_vote(std::vector<std::size_t>& libraries, std::size_t library) {
  if (!std::ranges::contains(libraries, library)) {
    libraries.push_back(library);
  }
}

std::size_t count_others(const std::vector<std::size_t>& libraries, std::size_t own_library) {
  return libraries.size() - (std::ranges::contains(libraries, own_library) ? 1 : 0);
}

}  // namespace

Verdicts::Verdicts(const std::vector<fs::path>& files) {
  const auto read_each = [&](void (Verdicts::*step)(const Json&)) {
    for (auto file = files.begin(); const Json& report : reports_) {
      try {
        (this->*step)(report);
      } catch (const std::exception& error) {
        throw InputError("{} is not a report of `serbench comply`: {}", file->string(),
                         error.what());
      }
      ++file;
    }
  };
  for (const fs::path& file : files) {
    reports_.push_back(read_json(file));
  }
  read_each(&Verdicts::index_report);
  read_each(&Verdicts::count_votes);
  read_each(&Verdicts::summarize_rows);
}

void Verdicts::index_report(const Json& report) {
  if (report.at("format_version") != 1) {
    throw InputError("its format version is {}, not 1", dump(report.at("format_version")));
  }
  for (const Json& standard : report.at("standards")) {
    standards_[get_string(standard, "format")] = &standard;
  }
  for (const Json& row : report.at("rows")) {
    const RowId library{get_string(row, "language"), get_string(row, "library")};
    rows_[get_row_id(row)] = {
        .report = &report,
        .description = &row,
        .library = libraries_.try_emplace(library, libraries_.size()).first->second};
  }
  for (const Json& row : report.at("no_public_spec")) {
    without_spec_[get_row_id(row)] = &row;
  }
  for (const Json& test_case : report.at("cases")) {
    cases_[get_string(test_case, "id")] = &test_case;
  }
  for (const Json& matrix : report.at("interop")) {
    interop_[get_string(matrix, "encoding") + dump(matrix.at("rows"))] = &matrix;
  }
}

// Null if a later report has the row.
Verdicts::Row* Verdicts::find_row(const Json& report, const Json& entry) {
  Row& row = rows_.at(get_row_id(entry));
  return row.report == &report ? &row : nullptr;
}

void Verdicts::count_votes(const Json& report) {
  for (const Json& result : report.at("results")) {
    Row* row = find_row(report, result);
    if (row == nullptr) {
      continue;
    }
    Votes& votes = votes_[{cases_.at(get_string(result, "id")), get_string(result, "version")}];
    if (get_string(result, "outcome") == outcome_name(Outcome::kPass)) {
      row->passes.push_back({.result = &result, .votes = &votes});
      add_vote(votes.passing, row->library);
      continue;
    }
    row->findings.push_back({.result = &result, .votes = &votes});
    if (is_failed_result(result)) {
      add_vote(votes.failing, row->library);
    }
  }
}

// Runs after `count_votes` has seen every report, because a cell depends on the other libraries.
void Verdicts::summarize_rows(const Json& report) {
  for (auto& [id, row] : rows_) {
    if (row.report == &report) {
      row.score_cells = count_score_cells(row);
    }
  }
}

Json Verdicts::encode_findings(const Row& row) const {
  Json all = Json::array();
  for (const auto& [result, votes] : row.findings) {
    Json& finding = all.emplace_back();
    for (const char* key : {"id", "version", "requirement", "outcome"}) {
      finding[key] = result->at(key);
    }
    finding["observed"] = result->value("observed", "");
    finding["part"] = get_part_name(*result);
    finding["fails"] = is_failed_result(*result);
    finding["others_pass"] = count_others(votes->passing, row.library);
    finding["others_fail"] = count_others(votes->failing, row.library);
  }
  return all;
}

Json Verdicts::count_score_cells(const Row& row) const {
  const auto claims = row.description->at("claims").get<std::vector<std::string>>();
  ScoreCells cells;
  const auto add_verdict = [&](const Finding& finding, bool is_failed) {
    const Json& result = *finding.result;
    cells.add({.case_id = get_string(result, "id"),
               .source = get_string(*cases_.at(get_string(result, "id")), "source"),
               .version = get_string(result, "version"),
               .part = get_part_name(result),
               .is_claimed = std::ranges::contains(claims, get_string(result, "version")),
               .is_must = get_string(result, "requirement").starts_with(kLevels.front()),
               .fails = is_failed,
               .others_pass = count_others(finding.votes->passing, row.library),
               .others_fail = count_others(finding.votes->failing, row.library)});
  };
  for (const Finding& pass : row.passes) {
    add_verdict(pass, false);
  }
  for (const Finding& finding : row.findings) {
    if (is_failed_result(*finding.result)) {
      add_verdict(finding, true);
    }
  }
  return cells.to_json();
}

Json Verdicts::encode_row(const Row& row, Parts& parts) const {
  Json description = *row.description;
  description["created"] = row.report->value("created", "");
  description["source_arguments"] = row.report->value("source_arguments", Json());
  description["findings_part"] = parts.add([this, &row] { return encode_findings(row); });
  description["cells"] = row.score_cells;
  return description;
}

// Only the cases that some row did not pass are ever shown.
Json Verdicts::encode_standards(Parts& parts) const {
  std::map<std::string, std::set<std::string>> failed_case_ids;
  for (const auto& [id, row] : rows_) {
    std::set<std::string>& ids = failed_case_ids[get_string(*row.description, "format")];
    for (const Finding& finding : row.findings) {
      ids.insert(get_string(*finding.result, "id"));
    }
  }
  Json all = Json::array();
  for (const auto& [format, standard] : standards_) {
    all.emplace_back(*standard)["cases_part"] =
        parts.add([this, ids = std::move(failed_case_ids[format])] {
          Json cases = Json::array();
          for (const std::string& id : ids) {
            cases.push_back(*cases_.at(id));
          }
          return cases;
        });
  }
  return all;
}

void Verdicts::add_to(Json& index, Parts& parts) const {
  Json& compliance = index["compliance"];
  compliance["standards"] = encode_standards(parts);
  for (const char* key : {"rows", "no_public_spec", "interop"}) {
    compliance[key] = Json::array();
  }
  for (const auto& [id, row] : rows_) {
    compliance["rows"].push_back(encode_row(row, parts));
  }
  for (const auto& [id, row] : without_spec_) {
    compliance["no_public_spec"].push_back(*row);
  }
  for (const auto& [key, matrix] : interop_) {
    compliance["interop"].push_back({{"format", matrix->at("format")},
                                     {"encoding", matrix->at("encoding")},
                                     {"part", parts.add([matrix] { return *matrix; })}});
  }
}

std::vector<fs::path> latest_compliance_reports() {
  std::vector<fs::path> files = list_directory(paths::logs() / "compliance");
  std::erase_if(files, [](const fs::path& file) {
    return !file.filename().string().starts_with("latest-") || file.extension() != ".json";
  });
  return files;
}

}  // namespace serbench
