#include "report/html/run_groups.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "report/html/run_changes.hpp"
#include "report/notices.hpp"
#include "results/result_json.hpp"

namespace serbench {
namespace {

using RowId = std::pair<std::string, std::string>;

Json encode_slice_key(const SliceKey& key) {
  return {{"data_set", key.data_set},
          {"type", key.type},
          {"n", key.n},
          {"parameters", format_parameters(key.parameters)},
          {"scope", key.scope}};
}

Json encode_run(const StoredRun& run) {
  Json json = run.description_json;
  json.erase("rows");
  // The page is shared, so it names the run's directory without the path to it.
  json["name"] = fs::canonical(run.directory).filename().string();
  return json;
}

// One row's audit results, by type and parameters.
class Audits {
 public:
  void add(const Result& result) {
    const std::string type = append_parameters(result.key.type, result.key.parameters);
    if (!result.outcome->checks.empty()) {
      checks_.try_emplace(type, &result.outcome->checks);
    }
    if (result.status == Status::kBreach || result.status == Status::kLossy) {
      failed_types_.insert(type);
    }
  }

  Json encode_verdict() const { return {{"types", checks_.size()}, {"failed_on", failed_types_}}; }

  Json encode_evidence() const {
    Json audits = Json::array();
    for (const auto& [type, checks] : checks_) {
      audits.push_back({{"type", type}, {"checks", encode_checks(*checks)}});
    }
    return audits;
  }

 private:
  std::map<std::string, const std::vector<CheckResult>*> checks_;
  std::set<std::string> failed_types_;
};

const SourceFiles* find_sources(const RunDescription& run, const RowDescription& row) {
  static const SourceFiles no_sources;
  const auto runners = run.sources.find(row.language);
  return runners != run.sources.end() && runners->second.contains(row.runner)
             ? &runners->second.at(row.runner)
             : &no_sources;
}

Json encode_rows(const Report& report, Parts& parts) {
  std::map<const RowDescription*, std::size_t> run_indices;
  for (std::size_t index = 0; index < report.runs().size(); ++index) {
    for (const RowDescription& row : report.runs()[index].description.rows) {
      run_indices[&row] = index;
    }
  }
  std::map<RowId, Slice> row_results;
  for (const Result& result : report.results()) {
    row_results[{result.key.language, result.key.serializer}].push_back(&result);
  }
  Json rows = Json::array();
  std::map<const SourceFiles*, std::size_t> source_parts;
  for (const Slice& results : std::views::values(row_results)) {
    const RowDescription* description = results.front()->row;
    Audits audits;
    for (const Result* result : results) {
      // A run in which the row could not be built has none of its facts.
      description = description->facts ? description : result->row;
      audits.add(*result);
    }
    const std::size_t run_index = run_indices.at(description);
    const SourceFiles* sources = find_sources(report.runs()[run_index].description, *description);
    if (!source_parts.contains(sources)) {
      source_parts[sources] = parts.add([sources] { return Json(*sources); });
    }
    Json& row = rows.emplace_back(encode_row(*description));
    row.erase("programs");
    row.erase("source_hashes");
    row["run"] = run_index;
    row["audit"] = audits.encode_verdict();
    row["observed"] = describe_observations(results);
    row["audit_part"] = parts.add([audits] { return audits.encode_evidence(); });
    row["source_part"] = source_parts.at(sources);
  }
  return rows;
}

Json encode_slices(const std::map<SliceKey, Slice>& slices, Parts& parts) {
  Json entries = Json::array();
  for (const auto& [key, slice] : slices) {
    Json& entry = entries.emplace_back(encode_slice_key(key));
    entry["part"] = parts.add([&] { return encode_slice(key, slice); });
    if (key.is_cell()) {
      entry["samples_part"] = parts.add([&] { return encode_samples(slice); });
    }
    std::set<std::string> languages;
    std::set<std::string> ranked_languages;
    for (const Result* result : slice) {
      languages.insert(result->key.language);
      if (result->is_ok()) {
        ranked_languages.insert(result->key.language);
      }
    }
    entry["languages"] = languages;
    entry["ranked_languages"] = ranked_languages;
    entry["is_ranked_alone"] = slice.front()->is_ranked_alone();
  }
  return entries;
}

bool shares_an_entry(const StoredRun& run, const std::vector<StoredRun>& runs) {
  return std::ranges::any_of(runs, [&](const StoredRun& other) {
    return &other != &run && std::ranges::any_of(run.entries, [&](const auto& entry) {
      return other.entries.contains(entry.first);
    });
  });
}

}  // namespace

RunGroups::RunGroups(const std::vector<fs::path>& directories, const ReportFilter& filter) {
  if (directories.empty()) {
    return;
  }
  std::vector<fs::path> separate_directories;
  try {
    const std::vector<StoredRun>& runs =
        run_groups_.emplace_back(directories, filter).report.runs();
    for (const StoredRun& run : runs) {
      if (shares_an_entry(run, runs)) {
        separate_directories.push_back(run.directory);
      }
    }
  } catch (const MergeError& error) {
    merge_difference_ = error.difference;
    separate_directories = directories;
  }
  for (const fs::path& directory : separate_directories) {
    try {
      run_groups_.emplace_back(std::vector{directory}, filter);
    } catch (const FilterError&) {
      // The filter selects something of the other runs only.
      continue;
    }
  }
}

// Compares each run with the first and with the one before it.
Json RunGroups::encode_pairs(Parts& parts) const {
  std::vector<std::pair<std::size_t, const RunGroup*>> runs;
  for (std::size_t index = 0; const RunGroup& run_group : run_groups_) {
    if (run_group.report.runs().size() == 1) {
      runs.emplace_back(index, &run_group);
    }
    ++index;
  }
  Json pairs = Json::array();
  for (std::size_t later = 1; later < runs.size(); ++later) {
    for (const std::size_t earlier : std::set{0UZ, later - 1}) {
      Json slices = Json::array();
      for (const auto& [key, after] : runs[later].second->slices) {
        const std::map<SliceKey, Slice>& earlier_slices = runs[earlier].second->slices;
        slices.emplace_back(encode_slice_key(key))["part"] = parts.add(
            [&key, &earlier_slices, &after] { return compare_slice(key, earlier_slices, after); });
      }
      pairs.push_back(
          {{"before", runs[earlier].first}, {"after", runs[later].first}, {"slices", slices}});
    }
  }
  return pairs;
}

void RunGroups::add_to(Json& index, Parts& parts) const {
  index["run_groups"] = Json::array();
  for (const auto& [report, slices] : run_groups_) {
    Json& run_group = index["run_groups"].emplace_back();
    for (const StoredRun& run : report.runs()) {
      run_group["runs"].push_back(encode_run(run));
    }
    run_group["notices"] = list_notices(report);
    run_group["rows"] = encode_rows(report, parts);
    run_group["slices"] = encode_slices(slices, parts);
  }
  index["pairs"] = encode_pairs(parts);
  index["unmerged"] = merge_difference_;
}

}  // namespace serbench
