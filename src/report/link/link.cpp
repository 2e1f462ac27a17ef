#include "report/link/link.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

#include "report/notices.hpp"
#include "report/row_facts.hpp"

namespace serbench {
namespace {

using PairByResult = std::map<const Result*, const Pair*>;

Estimate make_exact_estimate(double value) {
  return {.value = value, .interval = {{value, value}}};
}

bool is_exact(const Estimate& estimate) {
  return estimate.interval && estimate.interval->low == estimate.interval->high;
}

void find_bottleneck(Flow& flow) {
  const auto* slowest = std::ranges::max_element(flow.stages, {}, &Estimate::value);
  flow.bottleneck = static_cast<std::size_t>(slowest - flow.stages.begin());
  flow.period = *slowest;
  for (const Estimate& stage : flow.stages) {
    if (!stage.interval || !flow.period.interval) {
      flow.period.interval.reset();
      return;
    }
    flow.period.interval = {.low = std::max(flow.period.interval->low, stage.interval->low),
                            .high = std::max(flow.period.interval->high, stage.interval->high)};
  }
}

// Nothing if the codec was not measured.
std::optional<Flow> compute_flow(const Summary::Line& line, const PairByResult& pair_by_result,
                                 const LinkOptions& options) {
  Flow flow{.bytes = line.figures.size};
  for (const Result* joined : line.results) {
    flow.writers.push_back(pair_by_result.at(joined)->writer);
    flow.readers.push_back(pair_by_result.at(joined)->reader);
  }
  Estimate write = line.figures.write;
  Estimate read = line.figures.read;
  if (options.codec) {
    const std::optional<Compression> compression = get_compression(flow.writers, *options.codec);
    if (!compression) {
      return {};
    }
    write = sum(write, make_exact_estimate(compression->compress_ns));
    read = sum(read, make_exact_estimate(compression->decompress_ns));
    flow.bytes = compression->size_bytes;
  }
  flow.stages = {write, make_exact_estimate(8e9 * flow.bytes / options.bits_per_second), read};
  find_bottleneck(flow);
  return flow;
}

void rank_flows(std::vector<Flow>& flows) {
  // Among pairs with the same period, the one that uses less CPU time comes first.
  std::ranges::stable_sort(flows, {}, [](const Flow& flow) {
    return std::pair(flow.period.value, flow.stages.front().value + flow.stages.back().value);
  });
  std::vector<RankedTime> periods;
  periods.reserve(flows.size());
  for (const Flow& flow : flows) {
    periods.push_back({.time = flow.period, .is_baseline = flow.writers.front()->row->is_baseline});
  }
  const auto is_faster = [](const Estimate& first, const Estimate& second) {
    // Sizes are exact, so any difference in them is real.
    return is_exact(first) && is_exact(second) ? first.value < second.value
                                               : significantly_less(first, second);
  };
  for (const auto& [flow, rank] : std::views::zip(flows, rank_times(periods, is_faster))) {
    flow.rank = rank;
  }
}

std::string format_pair_name(const std::string& joined, const LinkOptions& options) {
  const std::size_t comma = joined.find(',');
  return joined.substr(0, comma) + (options.ends ? " to " + joined.substr(comma + 1) : "");
}

LinkRanking make_link_ranking(const Summary& summary, const PairByResult& pair_by_result,
                              const LinkOptions& options) {
  LinkRanking ranking{.ends = options.ends.value_or(LinkEnds{summary.language, summary.language}),
                      .data_set = summary.data_set,
                      .type = summary.type,
                      .parameters = summary.parameters,
                      .scope = summary.scope,
                      .cells = summary.cells};
  for (const Summary::Line& line : summary.lines) {
    if (std::optional<Flow> flow = compute_flow(line, pair_by_result, options)) {
      ranking.flows.push_back(std::move(*flow));
    } else {
      ranking.uncompressed.push_back(
          format_pair_name(line.results.front()->key.serializer, options));
    }
  }
  for (const std::string& name : summary.partial) {
    ranking.partial.push_back(format_pair_name(name, options));
  }
  rank_flows(ranking.flows);
  return ranking;
}

std::set<std::string> list_cpus(const Report& report, const std::string& language) {
  std::set<std::string> cpus;
  for (const StoredRun& run : report.runs()) {
    if (std::ranges::contains(std::views::keys(run.entries), language, &BenchmarkKey::language)) {
      cpus.insert(run.description.machine.format_cpu());
    }
  }
  return cpus;
}

std::vector<Notice> list_link_notices(const Report& report,
                                      const std::vector<std::string>& languages,
                                      const LinkOptions& options) {
  using enum Notice::Kind;
  std::vector<Notice> notices = list_notices(report);
  if (options.ends) {
    std::erase_if(notices, [](const Notice& notice) { return notice.kind == kLanguages; });
    notices.emplace_back(
        kPairs,
        "Pairs follow from what the rows declare, and each reader was timed on its own bytes. "
        "`serbench comply --interop` has them read each other's.");
    if (options.ends->writer != options.ends->reader) {
      notices.emplace_back(
          kLanguages,
          "The writer and the reader are in different languages, so the bottleneck may be a "
          "runtime as much as a library.");
    }
  }
  std::set<std::set<std::string>> distinct;
  std::vector<std::string> descriptions;
  for (const std::string& language : languages) {
    const std::set<std::string> cpus = list_cpus(report, language);
    distinct.insert(cpus);
    descriptions.push_back(fmt::format("{} on {}", language, fmt::join(cpus, " and ")));
  }
  if (distinct.size() > 1) {
    notices.emplace_back(kMachines, fmt::format("The times come from different machines: {}.",
                                                fmt::join(descriptions, "; ")));
  }
  return notices;
}

std::string resolve_end(const char* end, const std::string& language,
                        const std::vector<std::string>& languages) {
  if (!matches_filter(languages, language)) {
    throw InputError(
        "--{} {:?}: the runs have no ranked row in that language, only in {}. Give `report` the "
        "directories of a run in each language",
        end, language, fmt::join(languages, ", "));
  }
  return resolve_name("language", language, languages);
}

std::vector<std::string> list_ranked_languages(const Report& report) {
  std::set<std::string> languages;
  for (const Result& result : report.results() | std::views::filter(&Result::is_ok)) {
    languages.insert(result.key.language);
  }
  if (languages.empty()) {
    throw InputError("--link: the runs have no ranked row; `report` alone says why");
  }
  return {languages.begin(), languages.end()};
}

}  // namespace

LinkReport rank_over_link(const Report& report, LinkOptions options) {
  std::vector<std::string> languages = list_ranked_languages(report);
  if (options.ends) {
    options.ends = {.writer = resolve_end("writer", options.ends->writer, languages),
                    .reader = resolve_end("reader", options.ends->reader, languages)};
    languages = {options.ends->writer, options.ends->reader};
  }
  const Pairing pairing = options.ends ? pair_across(report, *options.ends, options.get_encoding)
                                       : pair_with_themselves(report);
  if (pairing.pairs.empty()) {
    throw InputError(
        "--link: no {} writer and {} reader share a type, an N, a standard and its layout",
        languages.front(), languages.back());
  }
  PairByResult pair_by_result;
  std::vector<const Result*> joined;
  std::map<std::tuple<std::string, CellKey, bool>, std::vector<const Result*>> by_cell;
  for (const Pair& pair : pairing.pairs) {
    const Result& result = pair.joined;
    pair_by_result[&result] = &pair;
    joined.push_back(&result);
    by_cell[{result.key.language, result.cell->key, result.scope != kLibraryScope}].push_back(
        &result);
  }
  LinkReport link{.kept_apart = pairing.kept_apart,
                  .notices = list_link_notices(report, languages, options)};
  for (const Summary& summary :
       make_summaries(joined, options.codec ? BatchSizes::kSeparate : BatchSizes::kAveraged)) {
    link.summaries.push_back(make_link_ranking(summary, pair_by_result, options));
  }
  for (const std::vector<const Result*>& cell : std::views::values(by_cell)) {
    link.cells.push_back(make_link_ranking(make_summary(cell), pair_by_result, options));
    link.cells.back().type = cell.front()->key.type;
  }
  return link;
}

}  // namespace serbench
