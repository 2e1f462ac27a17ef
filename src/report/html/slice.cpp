#include "report/html/slice.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include "report/html/parts.hpp"
#include "report/report_json.hpp"
#include "report/row_facts.hpp"

namespace serbench {
namespace {

using Line = Summary::Line;
using Lines = std::vector<const Line*>;

Json encode_slice_cell(const CellKey& cell) {
  return {{"type", cell.type},
          {"n", cell.batch_size},
          {"parameters", format_parameters(cell.parameters)}};
}

// The page takes the leaders by total time from the ranks.
Json encode_leaders(const Lines& lines) {
  const auto list_leaders = [&](Measure measure) {
    std::vector<std::string> all;
    for (const Line* line : find_leaders(lines, measure)) {
      all.push_back(line->results.front()->key.serializer);
    }
    return all;
  };
  return {{"write", list_leaders([](const Line& line) { return line.figures.write; })},
          {"read", list_leaders([](const Line& line) { return line.figures.read; })},
          {"size", list_leaders([](const Line& line) { return Estimate{line.figures.size}; })}};
}

// Empty for a mean over several N, since the compression ratio depends on N.
Json encode_mean_compression(const Slice& results) {
  Json codecs = Json::object();
  const auto has_first_n = [&](const Result* result) {
    return result->key.batch_size == results.front()->key.batch_size;
  };
  if (!std::ranges::all_of(results, has_first_n)) {
    return codecs;
  }
  for (const char* codec : {"zstd", "gzip"}) {
    if (const std::optional<Compression> compression = get_compression(results, codec)) {
      codecs[codec] = {{"size_bytes", compression->size_bytes},
                       {"compress_ns", compression->compress_ns},
                       {"decompress_ns", compression->decompress_ns}};
    }
  }
  return codecs;
}

// Omits the keys that no view shows, and the figures of a single child, which equal its parent's.
Json encode_cell_line(const Result& result) {
  Json entry = encode_parent_row(result);
  for (Json& codec : entry["compression"]) {
    codec.erase("ratio");
  }
  for (Json& child : entry["children"]) {
    for (const char* key : {"mean_ns", "peak_bytes"}) {
      child["ser"].erase(key);
      child["deser"].erase(key);
    }
    for (const char* key : {"ser_ns", "ser_ci", "deser_ns", "deser_ci", "total_ns", "total_ci"}) {
      if (result.children.size() == 1) {
        child.erase(key);
      }
    }
  }
  return entry;
}

Json encode_mean_line(const Line& line, const Rank& in_standard) {
  const Result& first = *line.results.front();
  Json entry = encode_identity(first);
  for (const char* cell_key : {"type", "n", "notes"}) {
    entry.erase(cell_key);
  }
  add_figures(entry, line.figures);
  add_rank(entry, in_standard, "");
  add_rank(entry, line.overall, "overall_");
  entry["other_scope_ns"] = encode_estimate(line.other_total);
  entry["compression"] = encode_mean_compression(line.results);
  std::size_t children = first.children.size();
  entry["io"] = get_io_label(line.results);
  for (const Result* result : line.results) {
    children = std::min(children, result->children.size());
  }
  entry["children"] = Json::array();
  for (std::size_t index = 0; children > 1 && index < children; ++index) {
    Json& child = entry["children"].emplace_back(Json{{"io", first.children[index].io}});
    add_figures(child, average_figures(line.results, [&](const Result& result) {
                  return result.children[index].figures;
                }));
  }
  return entry;
}

// The first result of each row and status that is not ok.
void add_unranked(Json& unranked, const Slice& slice) {
  std::map<std::tuple<std::string, std::string, Status>, std::size_t> indices;
  for (const Result* result : slice) {
    if (result->is_ok()) {
      continue;
    }
    const auto [index, is_new] = indices.try_emplace(
        {result->key.language, result->key.serializer, result->status}, unranked.size());
    if (is_new) {
      unranked.push_back(encode_identity(*result));
    }
    unranked[index->second]["cells"].push_back(encode_slice_cell(result->cell->key));
  }
}

void add_ranking(Json& part, Columns& columns, const SliceKey& key, const std::string& language,
                 const Summary& ranking) {
  std::map<std::string, Lines> by_standard;
  Lines all;
  for (const Line& line : ranking.lines) {
    const std::string standard = line.results.front()->row->standard;
    by_standard[standard].push_back(&line);
    all.push_back(&line);
  }
  Json ranking_json{{"language", language},
                    {"cells", encode_slice_cells(ranking)},
                    {"partial", ranking.partial},
                    {"leaders", encode_leaders(all)}};
  std::map<const Line*, Rank> in_standard;
  for (const auto& [standard, lines] : by_standard) {
    ranking_json["leaders_by_standard"][standard] = encode_leaders(lines);
    std::vector<RankedTime> totals;
    for (const Line* line : lines) {
      totals.push_back({.time = line->figures.total, .is_baseline = line->is_baseline()});
    }
    const std::vector<Rank> ranks = rank_with_ratios(totals);
    for (std::size_t index = 0; index < lines.size(); ++index) {
      in_standard[lines[index]] = ranks[index];
    }
  }
  for (const Line* line : all) {
    Json entry = key.is_cell() ? encode_cell_line(*line->results.front())
                               : encode_mean_line(*line, in_standard.at(line));
    entry["parameters"] = format_parameters(key.parameters);
    entry["observed"] = describe_observations(line->results);
    columns.add(std::move(entry));
  }
  part["rankings"].push_back(std::move(ranking_json));
}

// One character a repetition, from '0' on. 64 steps between the extremes are as fine as the chart.
Json encode_times(const std::vector<double>& times) {
  const auto [min, max] = std::ranges::minmax(times);
  const double steps_per_log = max > min ? 63 / std::log(max / min) : 0;
  std::string steps;
  for (const double time : times) {
    steps.push_back(static_cast<char>('0' + std::lround(std::log(time / min) * steps_per_log)));
  }
  return Json::array_t{min, max, std::move(steps)};
}

}  // namespace

std::map<std::string, Summary> rank_by_language(const SliceKey& key, const Slice& slice) {
  std::map<std::string, Slice> ok;
  for (const Result* result : slice) {
    if (result->is_ok()) {
      ok[result->key.language].push_back(result);
    }
  }
  std::map<std::string, Summary> rankings;
  for (const auto& [language, results] : ok) {
    Summary& ranking = rankings[language];
    if (!key.is_cell()) {
      ranking = make_summary(results);
      continue;
    }
    ranking.cells = {results.front()->cell->key};
    for (const Result* result : results) {
      ranking.lines.push_back(make_line(*result));
    }
  }
  return rankings;
}

Json encode_slice_cells(const Summary& summary) {
  return std::ranges::to<Json::array_t>(summary.cells | std::views::transform(encode_slice_cell));
}

std::string get_io_label(const Slice& results) {
  const std::string& first = results.front()->io;
  const auto is_same = [&](const Result* result) { return result->io == first; };
  return std::ranges::all_of(results, is_same) ? first : "mixed";
}

Json describe_observations(const Slice& results) {
  Json observed = Json::object();
  std::set<std::string> fallback_encodings;
  std::set<std::string> unchecked_checks;
  for (const Result* result : results) {
    const BenchmarkResult& outcome = *result->outcome;
    fallback_encodings.insert_range(outcome.fallback_encodings);
    unchecked_checks.insert_range(outcome.list_unchecked_checks());
    for (const auto& [key, measured] : {std::pair{"validates_utf8", outcome.validates_utf8},
                                        {"rejects_truncated", outcome.rejects_truncated}}) {
      if (measured) {
        const bool holds = observed.value(key, true) && *measured;
        observed[key] = holds;
      }
    }
    if (outcome.unsettled) {
      observed["unsettled"] = true;
    }
  }
  observed["fallback_encodings"] = fallback_encodings;
  observed["unchecked_checks"] = unchecked_checks;
  return observed;
}

std::map<SliceKey, Slice> make_slices(const Report& report) {
  // The results that one mean may cover: those of a data set, or of a type that is ranked alone,
  // that have the same parameters.
  using GroupId = std::tuple<std::string, std::string, Parameters>;
  const auto get_group = [](const Result& result) {
    return GroupId(result.cell->data_set, result.is_ranked_alone() ? result.key.type : "",
                   result.key.parameters);
  };
  std::map<GroupId, std::set<std::string>> types;
  std::map<GroupId, std::set<std::size_t>> batch_sizes;
  for (const Result& result : report.results()) {
    const GroupId group = get_group(result);
    types[group].insert(result.key.type);
    batch_sizes[group].insert(result.key.batch_size);
  }
  std::map<SliceKey, Slice> slices;
  for (const Result& result : report.results()) {
    const std::string data_set = result.cell->data_set;
    const auto add = [&](const std::string& type, std::size_t n) {
      slices[{.data_set = data_set,
              .type = type,
              .n = n,
              .parameters = result.key.parameters,
              .scope = result.scope}]
          .push_back(&result);
    };
    add(result.key.type, result.key.batch_size);
    const GroupId group = get_group(result);
    const bool has_several_types = types.at(group).size() > 1;
    if (has_several_types) {
      add("", result.key.batch_size);
    }
    if (batch_sizes.at(group).size() > 1 && !result.is_ranked_at_largest_n()) {
      add(has_several_types ? "" : result.key.type, 0);
    }
  }
  return slices;
}

Json encode_slice(const SliceKey& key, const Slice& slice) {
  Json part{{"rankings", Json::array()}, {"unranked", Json::array()}};
  Columns columns;
  for (const auto& [language, ranking] : rank_by_language(key, slice)) {
    add_ranking(part, columns, key, language, ranking);
  }
  part["lines"] = columns.take();
  add_unranked(part["unranked"], slice);
  return part;
}

Json encode_samples(const Slice& slice) {
  Json lines = Json::array();
  for (const Result* result : slice) {
    if (!result->is_ok()) {
      continue;
    }
    Json& children = lines.emplace_back(Json::array());
    for (const Child& child : result->children) {
      Json& times = children.emplace_back();
      times["write"] = encode_times(child.series.write);
      times["read"] = encode_times(child.series.read);
      times["launch_sizes"] = child.series.launch_sizes;
    }
  }
  return lines;
}

}  // namespace serbench
