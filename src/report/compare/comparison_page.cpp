// A comparison for a terminal, a pull request or a script.
#include <algorithm>
#include <ranges>
#include <utility>

#include "model/row_name.hpp"
#include "report/compare/comparison.hpp"
#include "results/result_json.hpp"

namespace serbench {
namespace {

using ChangeVerdict = Change::Verdict;

constexpr std::array kVerdictNames{"worse", "inconclusive", "better", "same"};

std::string format_row_name(const BenchmarkKey& key) {
  return qualified_name(key.language, key.serializer);
}

std::string format_change(double ratio) { return fmt::format("{:+.1f}%", 100 * (ratio - 1)); }

Json encode_exclusions(const std::vector<Comparison::Exclusion>& exclusions) {
  Json entries = Json::array();
  for (const auto& [key, reason] : exclusions) {
    entries.emplace_back(encode_key(key))["reason"] = reason;
  }
  return entries;
}

void add_exclusions(Page& page, const char* heading,
                    const std::vector<Comparison::Exclusion>& exclusions) {
  std::vector<std::string> lines;
  lines.reserve(exclusions.size());
  for (const auto& [key, reason] : exclusions) {
    lines.push_back(
        fmt::format("{} on {}: {}", format_row_name(key), format_cell_key(key.get_cell()), reason));
  }
  if (!lines.empty()) {
    page.add_heading(heading);
    page.add_items(lines);
  }
}

void add_verdict(Page& page, const char* heading, const Comparison& comparison,
                 ChangeVerdict verdict) {
  Table table{.headings = {"serializer", "type", ">N", "route", "measure", ">before", ">after",
                           ">change", ">interval"}};
  for (const Change& change : comparison.changes) {
    if (change.verdict != verdict) {
      continue;
    }
    const auto format_value = change.metric == Change::Metric::kSize ? format_size : format_time;
    const auto& interval = change.ratio.interval;
    table.rows.push_back(
        {format_row_name(change.key), append_parameters(change.key.type, change.key.parameters),
         std::to_string(change.key.batch_size),
         change.route.scope + (change.route.is_stream() ? ", stream" : ""),
         change.get_metric_name(), format_value(change.before), format_value(change.after),
         format_change(change.ratio.value),
         interval ? format_change(interval->low) + " to " + format_change(interval->high)
                  : "too few launches"});
  }
  if (!table.rows.empty()) {
    page.add_heading(heading);
    page.add_table(table);
  }
}

}  // namespace

Json encode_comparison(const Comparison& comparison) {
  Json changes = Json::array();
  for (const Change& change : comparison.changes) {
    const auto& interval = change.ratio.interval;
    changes.emplace_back(encode_key(change.key))
        .update({{"scope", change.route.scope},
                 {"io", change.route.io},
                 {"measure", change.get_metric_name()},
                 {"before", change.before},
                 {"after", change.after},
                 {"ratio", change.ratio.value},
                 {"ratio_ci", interval ? Json{interval->low, interval->high} : Json()},
                 {"verdict", kVerdictNames.at(std::to_underlying(change.verdict))}});
  }
  return {{"failed", comparison.has_regression()},
          {"threshold_percent", 100 * comparison.threshold},
          {"interleaved", comparison.interleaved},
          {"changes", std::move(changes)},
          {"no_longer_ok", encode_exclusions(comparison.no_longer_ok)},
          {"not_compared", encode_exclusions(comparison.not_compared)}};
}

std::string format_comparison_page(const Comparison& comparison, Page::Style style) {
  const auto count = [&](ChangeVerdict verdict) {
    return std::ranges::count(comparison.changes, verdict, &Change::verdict);
  };
  Page page(style);
  page.add_heading(comparison.has_regression() ? "serbench: a regression"
                                               : "serbench: no regression shown");
  page.add_paragraph(fmt::format(
      "At a threshold of {:g}%: {} worse, {} inconclusive, {} better and {} no worse. {} The "
      "intervals hold together with 95% confidence.",
      100 * comparison.threshold, count(ChangeVerdict::kWorse), count(ChangeVerdict::kInconclusive),
      count(ChangeVerdict::kBetter), count(ChangeVerdict::kSame),
      comparison.interleaved
          ? "The two runs were interleaved."
          : "The two runs were timed separately, so the machine's speed may have changed."));
  add_exclusions(page, "No longer ok", comparison.no_longer_ok);
  add_verdict(page, "Worse", comparison, ChangeVerdict::kWorse);
  add_verdict(page, "Inconclusive", comparison, ChangeVerdict::kInconclusive);
  add_verdict(page, "Better", comparison, ChangeVerdict::kBetter);
  add_exclusions(page, "Not compared", comparison.not_compared);
  return page.text();
}

}  // namespace serbench
