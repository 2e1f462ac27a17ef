#include "report/ranking_page.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include "report/footnotes.hpp"
#include "report/headlines.hpp"
#include "report/notices.hpp"
#include "report/parent.hpp"
#include "report/row_facts.hpp"

namespace serbench {
namespace {

std::string format_ratio(const Estimate& ratio) {
  return fmt::format("{:.{}f}", ratio.value, ratio.value < 100 ? 2 : 0);
}

std::string format_spread(const Estimate& ratio) {
  if (!ratio.interval || ratio.interval->low == ratio.interval->high) {
    return "";
  }
  const double half = (ratio.interval->high - ratio.interval->low) / 2;
  return fmt::format("{:.0f}%", std::ceil(100 * half / ratio.value));
}

constexpr std::size_t kFirstOptionalColumn = 11;

Table make_ranking_table(const PageOptions& options) {
  const std::string other(options.scope == kLibraryScope ? kEndToEndScope : kLibraryScope);
  const std::string codec = options.codec.value_or("");
  return {.headings = {">#", "serializer", "format", "message", ">write", ">read", ">total",
                       ">ratio", ">±", ">" + other, ">size", ">" + codec + " size",
                       ">" + codec + " time", ">GB/s", ">memcpy", "notes"}};
}

// Compression and throughput columns are shown only if a row has a value in them.
void add_ranking(Page& page, Table table) {
  for (std::size_t column = table.headings.size() - 2; column >= kFirstOptionalColumn; --column) {
    const auto erase_column = [&](std::vector<std::string>& row) {
      row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
    };
    if (std::ranges::all_of(
            table.rows, [&](const std::vector<std::string>& row) { return row[column].empty(); })) {
      erase_column(table.headings);
      std::ranges::for_each(table.rows, erase_column);
    }
  }
  page.add_table(table);
}

// `instance_count` is 1 in a summary, and N in a cell's table, whose figures are per call.
std::vector<std::string> format_compression(const Summary::Line& line, const PageOptions& options,
                                            std::size_t instance_count) {
  if (!options.codec) {
    return {"", ""};
  }
  const std::optional<Compression> compression = get_compression(line.results, *options.codec);
  if (!compression) {
    return {"-", "-"};
  }
  const auto scale = static_cast<double>(instance_count);
  return {format_size(scale * compression->size_bytes),
          format_time(scale * (compression->compress_ns + compression->decompress_ns))};
}

bool has_throughput(const Summary::Line& line) {
  return line.results.size() == 1 && line.results.front()->throughput;
}

std::vector<std::string> make_ranking_record(const Summary::Line& line, const PageOptions& options,
                                             Footnotes& footnotes) {
  const Result& first = *line.results.front();
  const auto format_rate = [&](double Throughput::* member) {
    return has_throughput(line) ? fmt::format("{:.2f}", (*first.throughput).*member) : "";
  };
  const std::vector<std::string> compression =
      format_compression(line, options, options.cells ? first.key.batch_size : 1);
  return {format_rank(line.overall.rank, first),
          first.key.serializer,
          first.row->standard,
          first.get_facts().message,
          format_time(line.figures.write.value),
          format_time(line.figures.read.value),
          format_time(line.figures.total.value),
          format_ratio(line.overall.ratio),
          format_spread(line.overall.ratio),
          line.other_total ? format_time(line.other_total->value) : "-",
          format_size(line.figures.size),
          compression.front(),
          compression.back(),
          format_rate(&Throughput::row),
          format_rate(&Throughput::memcpy),
          footnotes.add_notes(line.results)};
}

// Returns whether the table has the throughput columns, as add_cell does.
bool add_summary(Page& page, const Summary& summary, const PageOptions& options,
                 Footnotes& footnotes) {
  page.add_heading(fmt::format(
      "{}, {}, {} scope", summary.language,
      append_parameters(summary.data_set + (summary.type.empty() ? "" : ": " + summary.type),
                        summary.parameters),
      summary.scope));
  page.add_paragraph(describe_basis(summary.cells));
  Table table = make_ranking_table(options);
  for (const Summary::Line& line : summary.lines) {
    table.rows.push_back(make_ranking_record(line, options, footnotes));
  }
  add_ranking(page, table);
  if (!summary.partial.empty()) {
    page.add_paragraph(describe_partial_rows(summary.partial));
  }
  page.add_items(format_headlines(summary, options.codec));
  return std::ranges::any_of(summary.lines, has_throughput);
}

bool add_cell(Page& page, std::span<const Result> results, const PageOptions& options,
              Footnotes& footnotes) {
  const Result& first = results.front();
  Table table = make_ranking_table(options);
  for (const Result& result : results | std::views::filter(&Result::is_ok)) {
    table.rows.push_back(make_ranking_record(make_line(result), options, footnotes));
    if (result.children.size() == 1) {
      continue;
    }
    for (const auto& [io, figures, series, route] : result.children) {
      const std::string mode = io == kStreamIo ? result.get_facts().stream_mode : "";
      table.rows.push_back({"", "- " + io, "", mode, format_time(figures.write.value),
                            format_time(figures.read.value), format_time(figures.total.value), "",
                            "", "", format_size(figures.size)});
      table.rows.back().resize(table.headings.size());
    }
  }
  page.add_heading(fmt::format("{}, {}, {} scope, per call", first.key.language,
                               format_cell_key(first.cell->key), first.scope));
  add_ranking(page, table);
  return std::ranges::any_of(results,
                             [](const Result& result) { return result.throughput.has_value(); });
}

bool is_about_missing_samples(const Notice& notice) {
  return notice.kind == Notice::Kind::kUnfinished || notice.kind == Notice::Kind::kShards;
}

// Returns a line for each row and status with the first reason, or with each reason if unsupported.
std::vector<std::string> list_unranked_rows(const Report& report, const std::string& scope) {
  struct Exclusion {
    std::string reason;
    std::set<std::string> types;
  };
  std::map<std::tuple<std::string, Status, std::string>, Exclusion> exclusions;
  // Results are in order of language.
  const bool has_several_languages =
      !report.results().empty() &&
      report.results().front().key.language != report.results().back().key.language;
  for (const Result& result : report.results()) {
    if (!result.is_ok() && result.scope == scope) {
      const bool is_unsupported = result.status == Status::kUnsupported;
      const std::tuple key{has_several_languages ? result.key.language + "/" + result.key.serializer
                                                 : result.key.serializer,
                           result.status, is_unsupported ? result.reason : ""};
      Exclusion& exclusion = exclusions.try_emplace(key, result.reason).first->second;
      exclusion.types.insert(append_parameters(result.key.type, result.key.parameters));
    }
  }
  std::vector<std::string> lines;
  lines.reserve(exclusions.size());
  for (const auto& [key, exclusion] : exclusions) {
    lines.push_back(fmt::format("{}: {} on {}: {}", std::get<0>(key),
                                get_status_name(std::get<1>(key)), fmt::join(exclusion.types, ", "),
                                exclusion.reason));
  }
  return lines;
}

void add_provenance(Page& page, const Report& report) {
  std::vector<std::string> runs;
  for (const StoredRun& run : report.runs()) {
    const RunDescription& description = run.description;
    if (description.io_mode == "all") {
      for (const auto& [language, rows] : derive_stream_opt_in(report.results())) {
        page.add_paragraph(fmt::format("Set `stream_opt_in: true` in the manifests of {}: [{}]",
                                       language, fmt::join(rows, ", ")));
      }
    }
    runs.push_back(fmt::format("{}: {}, seed {}, {} on {}", format_display_path(run.directory),
                               description.mode, description.seed, description.start_time,
                               description.machine.cpu));
  }
  page.add_items(runs);
}

}  // namespace

std::string describe_basis(std::span<const CellKey> cells) {
  std::map<std::string, std::set<std::size_t>> batch_sizes_by_type;
  for (const CellKey& cell : cells) {
    batch_sizes_by_type[cell.type].insert(cell.batch_size);
  }
  std::map<std::set<std::size_t>, std::vector<std::string>> types_by_batch_sizes;
  for (const auto& [type, batch_sizes] : batch_sizes_by_type) {
    types_by_batch_sizes[batch_sizes].push_back(type);
  }
  std::vector<std::string> phrases;
  phrases.reserve(types_by_batch_sizes.size());
  for (const auto& [batch_sizes, types] : types_by_batch_sizes) {
    phrases.push_back(
        fmt::format("{} at N = {}", fmt::join(types, ", "), fmt::join(batch_sizes, " and ")));
  }
  return fmt::format("Per instance{} {}. Rows that the data cannot separate share a rank.",
                     cells.size() > 1 ? ", geometric mean over" : " of", fmt::join(phrases, "; "));
}

std::string format_rank(std::size_t rank, const Result& result) {
  return result.row->is_baseline ? "-" : std::to_string(rank);
}

void add_header(Page& page, std::span<const Notice> notices) {
  for (const Notice& notice : notices) {
    if (is_about_missing_samples(notice)) {
      page.add_paragraph(notice.text);
    }
  }
}

std::string describe_partial_rows(const std::vector<std::string>& rows) {
  return fmt::format("Not in every one of those cells, so ranked only by --cells: {}.",
                     fmt::join(rows, ", "));
}

void add_footer(Page& page, const Report& report, const std::string& scope,
                std::span<const Notice> notices) {
  if (const std::vector<std::string> lines = list_unranked_rows(report, scope); !lines.empty()) {
    page.add_heading("Not ranked");
    page.add_items(lines);
  }
  for (const Notice& notice : notices) {
    if (!is_about_missing_samples(notice)) {
      page.add_paragraph(notice.text);
    }
  }
  add_provenance(page, report);
}

std::string format_preview_page(const Report& report) {
  Page page(Page::Style::kTerminal);
  for (const Summary& summary : report.summarize(BatchSizes::kAveraged)) {
    if (summary.scope != report.get_default_scope()) {
      continue;
    }
    Table table{.headings = {"serializer", "format", ">write", ">read", ">total", ">size"}};
    for (const Summary::Line& line : summary.lines) {
      const Result& first = *line.results.front();
      table.rows.push_back({first.key.serializer, first.row->standard,
                            format_time(line.figures.write.value),
                            format_time(line.figures.read.value),
                            format_time(line.figures.total.value), format_size(line.figures.size)});
    }
    page.add_heading(fmt::format("A first look: {}, {}, {} scope", summary.language,
                                 summary.type.empty() ? summary.data_set : summary.type,
                                 summary.scope));
    page.add_paragraph("Provisional: a few rows, per instance, timed once and not yet audited.");
    page.add_table(table);
  }
  return page.text();
}

std::string format_ranking_page(const Report& report, const PageOptions& options) {
  Page page(options.style);
  Footnotes footnotes;
  const std::vector<Notice> report_notices = list_notices(report);
  add_header(page, report_notices);
  bool shows_throughput = false;
  if (options.cells) {
    const auto is_same_cell = [](const Result& first, const Result& second) {
      return std::tie(first.key.language, first.cell->key, first.scope) ==
             std::tie(second.key.language, second.cell->key, second.scope);
    };
    for (const auto cell : report.results() | std::views::chunk_by(is_same_cell)) {
      if (cell.front().scope == options.scope && cell.front().is_ok()) {
        shows_throughput |= add_cell(page, cell, options, footnotes);
      }
    }
  }
  for (const Summary& summary :
       report.summarize(options.codec ? BatchSizes::kSeparate : BatchSizes::kAveraged)) {
    if (!options.cells && summary.scope == options.scope) {
      shows_throughput |= add_summary(page, summary, options, footnotes);
    }
  }
  page.add_items(footnotes.format_lines());
  if (shows_throughput) {
    page.add_paragraph(
        "GB/s is the row's own bytes over the mean of its write and read, or over its write where "
        "only a part is read. memcpy is a plain copy of as many bytes.");
  }
  add_footer(page, report, options.scope, report_notices);
  return page.text();
}

}  // namespace serbench
