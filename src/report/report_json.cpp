#include "report/report_json.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <tuple>

#include "report/notices.hpp"
#include "report/parent.hpp"
#include "results/result_json.hpp"

namespace serbench {
namespace {

Json to_json_or_null(const auto& optional) { return optional ? Json(*optional) : Json(); }

Json encode_direction(const std::vector<double>& times, const OperationResult& operation) {
  Json direction;
  direction["mean_ns"] = mean(times);
  direction["stddev_ns"] = to_json_or_null(standard_deviation(times));
  direction["p50_ns"] = to_json_or_null(operation.p50_ns);
  direction["p95_ns"] = to_json_or_null(operation.p95_ns);
  direction["p99_ns"] = to_json_or_null(operation.p99_ns);
  direction["allocations"] = to_json_or_null(operation.allocations);
  direction["peak_bytes"] = to_json_or_null(operation.peak_bytes);
  return direction;
}

Json encode_child(const Child& child, const RowFacts& facts) {
  Json entry;
  add_figures(entry, child.figures);
  entry["io"] = child.io;
  entry["stream_mode"] = child.io == kStreamIo ? Json(facts.stream_mode) : Json();
  entry["launches"] = child.series.launch_sizes.size();
  entry["ser"] = encode_direction(child.series.write, child.route->write);
  entry["deser"] = encode_direction(child.series.read, child.route->read);
  return entry;
}

Json encode_compression(const Result& result) {
  Json codecs = Json::object();
  for (const auto& [codec, compression] : result.outcome->compression) {
    Json& entry = codecs[codec];
    entry["ratio"] = compression.ratio;
    entry["size_bytes"] = get_compressed_size(result, compression);
    entry["compress_ns"] = compression.compress_ns;
    entry["decompress_ns"] = compression.decompress_ns;
  }
  return codecs;
}

Json encode_summary(const Summary& summary, const std::optional<std::string>& codec) {
  Json entry{{"language", summary.language},
             {"data_set", summary.data_set},
             {"type", summary.type.empty() ? Json() : Json(summary.type)},
             {"scope", summary.scope},
             {"cells", encode_cells(summary.cells)},
             {"partial", summary.partial}};
  for (const Summary::Line& line : summary.lines) {
    Json row;
    add_figures(row, line.figures);
    add_rank(row, line.overall, "");
    row.update({{"serializer", line.results.front()->key.serializer},
                {"other_scope_ns", encode_estimate(line.other_total)},
                {"baseline", line.is_baseline()},
                {"validates_utf8", to_json_or_null(get_utf8_validation(line.results))}});
    if (codec) {
      const std::optional<Compression> compression = get_compression(line.results, *codec);
      row["compressed_bytes"] = compression ? Json(compression->size_bytes) : Json();
    }
    entry["rows"].push_back(std::move(row));
  }
  return entry;
}

}  // namespace

// Keys are assigned one by one, which is several times as fast as nested initializer lists.

Json encode_estimate(const std::optional<Estimate>& estimate) {
  return estimate ? Json(estimate->value) : Json();
}

Json encode_cells(std::span<const CellKey> cells) {
  return std::ranges::to<Json::array_t>(cells | std::views::transform(encode_cell_key));
}

Json encode_interval(const Estimate& estimate) {
  return estimate.interval ? Json(Json::array_t{estimate.interval->low, estimate.interval->high})
                           : Json();
}

void add_figures(Json& entry, const Figures& figures) {
  entry["ser_ns"] = figures.write.value;
  entry["ser_ci"] = encode_interval(figures.write);
  entry["deser_ns"] = figures.read.value;
  entry["deser_ci"] = encode_interval(figures.read);
  entry["total_ns"] = figures.total.value;
  entry["total_ci"] = encode_interval(figures.total);
  entry["size_bytes"] = figures.size;
}

void add_rank(Json& entry, const Rank& rank, const std::string& prefix) {
  entry[prefix + "rank"] = rank.rank;
  entry[prefix + "ratio"] = rank.ratio.value;
  entry[prefix + "ratio_ci"] = encode_interval(rank.ratio);
}

Json encode_identity(const Result& result) {
  const std::optional<RowFacts>& facts = result.row->facts;
  Json row;
  row["language"] = result.key.language;
  row["serializer"] = result.key.serializer;
  row["version"] = facts ? Json(facts->version) : Json();
  row["standard"] = result.row->standard;
  row["data_set"] = result.cell->data_set;
  row["type"] = result.key.type;
  row["n"] = result.key.batch_size;
  row["parameters"] = result.key.parameters;
  row["scope"] = result.scope;
  row["status"] = get_status_name(result.status);
  row["reason"] = result.reason;
  row["message"] = facts ? Json(facts->message) : Json();
  row["baseline"] = result.row->is_baseline;
  row["notes"] = list_notes(result);
  row["validates_utf8"] = to_json_or_null(result.outcome->validates_utf8);
  row["rejects_truncated"] = to_json_or_null(result.outcome->rejects_truncated);
  row["unchecked_checks"] = result.outcome->list_unchecked_checks();
  return row;
}

Json encode_parent_row(const Result& result) {
  Json row = encode_identity(result);
  if (!result.is_ok()) {
    return row;
  }
  add_figures(row, result.figures);
  add_rank(row, result.in_standard, "");
  add_rank(row, result.overall, "overall_");
  row["io"] = result.io;
  row["other_scope_ns"] = encode_estimate(result.other_total);
  row["compression"] = encode_compression(result);
  if (result.throughput) {
    row["gb_per_s"] = result.throughput->row;
    row["memcpy_gb_per_s"] = result.throughput->memcpy;
  }
  for (const Child& child : result.children) {
    row["children"].push_back(encode_child(child, result.get_facts()));
  }
  return row;
}

Json encode_report(const Report& report, const std::optional<std::string>& scope,
                   const std::optional<std::string>& codec) {
  Json document{{"format_version", kRunFormatVersion},
                {"notices", list_notices(report)},
                {"stream_opt_in", derive_stream_opt_in(report.results())},
                {"rows", Json::array()},
                {"summaries", Json::array()},
                {"audits", Json::array()}};
  for (const StoredRun& run : report.runs()) {
    Json description = run.description_json;
    description["folder"] = run.directory.string();
    description["finished"] =
        !std::ranges::contains(report.incomplete_runs(), run.directory, &IncompleteRun::directory);
    document["runs"].push_back(std::move(description));
  }
  // The audit does not depend on N.
  std::set<std::tuple<std::string, std::string, std::string, Parameters>> audited;
  for (const Result& result : report.results()) {
    if (result.scope == scope.value_or(result.scope)) {
      document["rows"].push_back(encode_parent_row(result));
    }
    const BenchmarkKey& key = result.key;
    if (!result.outcome->checks.empty() &&
        audited.emplace(key.language, key.serializer, key.type, key.parameters).second) {
      Json& audit = document["audits"].emplace_back(encode_key(key));
      audit.erase("n");
      audit["checks"] = encode_checks(result.outcome->checks);
    }
  }
  for (const Summary& summary :
       report.summarize(codec ? BatchSizes::kSeparate : BatchSizes::kAveraged)) {
    if (summary.scope == scope.value_or(summary.scope)) {
      document["summaries"].push_back(encode_summary(summary, codec));
    }
  }
  return document;
}

}  // namespace serbench
