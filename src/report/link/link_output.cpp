// A link's rankings as a page and as JSON.
#include <fmt/ranges.h>

#include <ranges>

#include "report/footnotes.hpp"
#include "report/link/bandwidth.hpp"
#include "report/link/link.hpp"
#include "report/report_json.hpp"

namespace serbench {
namespace {

double to_rate(double nanoseconds) { return 1e9 / nanoseconds; }

Json encode_flow(const Flow& flow) {
  const Result& writer = *flow.writers.front();
  Json row;
  row["writer"] = writer.key.serializer;
  row["reader"] = flow.readers.front()->key.serializer;
  row["standard"] = writer.row->standard;
  row["rank"] = flow.rank;
  row["messages_per_s"] = to_rate(flow.period.value);
  row["messages_per_s_ci"] = Json();
  if (const auto& interval = flow.period.interval) {
    row["messages_per_s_ci"] = {to_rate(interval->high), to_rate(interval->low)};
  }
  row["bottleneck"] = kLinkStages.at(flow.bottleneck);
  for (const auto& [name, stage] : std::views::zip(kLinkStages, flow.stages)) {
    // Infinite for messages of no bytes, which JSON gives as null.
    row["limits"][name] = to_rate(stage.value);
  }
  row["size_bytes"] = flow.bytes;
  return row;
}

Json encode_rankings(const std::vector<LinkRanking>& rankings,
                     const std::optional<std::string>& scope) {
  Json all = Json::array();
  for (const LinkRanking& ranking : rankings) {
    if (ranking.scope != scope.value_or(ranking.scope)) {
      continue;
    }
    Json& entry =
        all.emplace_back(Json{{"writer_language", ranking.ends.writer},
                              {"reader_language", ranking.ends.reader},
                              {"data_set", ranking.data_set},
                              {"type", ranking.type.empty() ? Json() : Json(ranking.type)},
                              {"scope", ranking.scope},
                              {"partial", ranking.partial},
                              {"uncompressed", ranking.uncompressed},
                              {"rows", Json::array()}});
    entry["cells"] = encode_cells(ranking.cells);
    for (const Flow& flow : ranking.flows) {
      entry["rows"].push_back(encode_flow(flow));
    }
  }
  return all;
}

Table make_flow_table(const LinkRanking& ranking, bool paired, Footnotes& footnotes) {
  Table table{.headings = {">#", paired ? "writer" : "serializer", "reader", "format",
                           ">messages/s", "bottleneck", ">writer limit", ">link limit",
                           ">reader limit", ">size", "notes"}};
  for (const Flow& flow : ranking.flows) {
    const Result& writer = *flow.writers.front();
    std::vector<std::string>& row = table.rows.emplace_back(std::vector<std::string>{
        format_rank(flow.rank, writer), writer.key.serializer, flow.readers.front()->key.serializer,
        writer.row->standard, format_count(to_rate(flow.period.value)),
        kLinkStages.at(flow.bottleneck)});
    for (const Estimate& stage : flow.stages) {
      row.push_back(stage.value > 0 ? format_count(to_rate(stage.value)) : "none");
    }
    std::vector<const Result*> both = flow.writers;
    both.append_range(flow.readers);
    row.append_range(std::vector<std::string>{format_size(flow.bytes), footnotes.add_notes(both)});
  }
  if (!paired) {
    const auto drop_reader = [](std::vector<std::string>& row) { row.erase(row.begin() + 2); };
    drop_reader(table.headings);
    std::ranges::for_each(table.rows, drop_reader);
  }
  return table;
}

void add_link_ranking(Page& page, const LinkRanking& ranking, const LinkOptions& link,
                      Footnotes& footnotes) {
  page.add_heading(fmt::format(
      "{}{} over {}{}, {}, {} scope", ranking.ends.writer,
      link.ends ? " to " + ranking.ends.reader : "", format_bandwidth(link.bits_per_second),
      link.codec ? " with " + *link.codec : "",
      append_parameters(ranking.data_set + (ranking.type.empty() ? "" : ": " + ranking.type),
                        ranking.parameters),
      ranking.scope));
  page.add_paragraph(describe_basis(ranking.cells));
  page.add_table(make_flow_table(ranking, link.ends.has_value(), footnotes));
  if (!ranking.partial.empty()) {
    page.add_paragraph(describe_partial_rows(ranking.partial));
  }
  if (!ranking.uncompressed.empty()) {
    page.add_paragraph(
        fmt::format("Not ranked, because the run did not measure their compression: {}.",
                    fmt::join(ranking.uncompressed, ", ")));
  }
}

}  // namespace

std::string format_link_page(const Report& report, const LinkOptions& link,
                             const PageOptions& options) {
  const LinkReport ranked = rank_over_link(report, link);
  Page page(options.style);
  Footnotes footnotes;
  add_header(page, ranked.notices);
  for (const LinkRanking& ranking : options.cells ? ranked.cells : ranked.summaries) {
    if (ranking.scope == options.scope) {
      add_link_ranking(page, ranking, link, footnotes);
    }
  }
  page.add_items(footnotes.format_lines());
  page.add_paragraph(
      "One core writes, the link carries and one core reads, all at once, so the slowest limits "
      "the rate. A message is one instance. Latency and protocol headers are left out.");
  if (!ranked.kept_apart.empty()) {
    page.add_heading("Not paired with every row of its standard");
    std::vector<std::string> lines;
    lines.reserve(ranked.kept_apart.size());
    for (const auto& [reason, rows] : ranked.kept_apart) {
      lines.push_back(fmt::format("{}: {}", fmt::join(rows, ", "), reason));
    }
    page.add_items(lines);
  }
  add_footer(page, report, options.scope, ranked.notices);
  return page.text();
}

Json encode_link_report(const Report& report, const LinkOptions& link,
                        const std::optional<std::string>& scope) {
  const LinkReport ranked = rank_over_link(report, link);
  return {{"bits_per_s", link.bits_per_second},
          {"compression", link.codec ? Json(*link.codec) : Json()},
          {"summaries", encode_rankings(ranked.summaries, scope)},
          {"cells", encode_rankings(ranked.cells, scope)},
          {"kept_apart", ranked.kept_apart},
          {"notices", ranked.notices}};
}

}  // namespace serbench
