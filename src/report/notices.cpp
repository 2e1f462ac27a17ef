#include "report/notices.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <set>

#include "results/shards.hpp"

namespace serbench {

void to_json(Json& json, const Notice& notice) {
  static constexpr std::array kKindNames{"unfinished", "shards",    "data",  "short",
                                         "noisy",      "languages", "pairs", "machines"};
  json = {{"kind", kKindNames.at(std::to_underlying(notice.kind))}, {"text", notice.text}};
}

std::vector<Notice> list_notices(const Report& report) {
  using enum Notice::Kind;
  // Beyond this width, rows whose times differ by 20% would often share a rank.
  constexpr double kNoisyWidth = 0.2;
  std::vector<Notice> notices;
  for (const IncompleteRun& run : report.incomplete_runs()) {
    notices.emplace_back(kUnfinished,
                         describe_incomplete_run(run) +
                             " Its ranking is provisional. To complete it, give its directory to "
                             "`serbench run --resume --out`.");
  }
  for (const StoredRun& run : report.runs()) {
    if (const std::optional<UserDataDescription>& data = run.description.user_data) {
      std::vector<std::string> texts{fmt::to_string(fmt::join(data->summary, " "))};
      texts.append_range(data->notes);
      for (const std::string& text : texts) {
        const std::string line = fmt::format("{}: {}", data->file, text);
        if (!std::ranges::contains(notices, line, &Notice::text)) {
          notices.emplace_back(kData, line);
        }
      }
    }
  }
  if (const std::vector<std::string> missing = list_missing_shards(report.runs());
      !missing.empty()) {
    notices.emplace_back(kShards, fmt::format("Missing shards, whose cells are left out: {}.",
                                              fmt::join(missing, ", ")));
  }
  std::set<std::string> languages;
  bool lacks_interval = false;
  for (const Result& result : report.results()) {
    languages.insert(result.key.language);
    lacks_interval = lacks_interval || (result.is_ok() && !result.figures.total.interval);
  }
  if (lacks_interval) {
    notices.emplace_back(
        kShort,
        "Rows with no ± come from a run too short for intervals, so their ranks may not repeat. "
        "A complete run with --mode all-single gives them.");
  }
  for (const auto& [run, width] : std::views::zip(report.runs(), report.interval_widths())) {
    if (width > kNoisyWidth) {
      const std::string name = fs::canonical(run.directory).filename();
      notices.emplace_back(
          kNoisy,
          fmt::format("{}The machine was too noisy to rank close rows: the typical interval spans "
                      "{:.0f}% of its time. Stop other work and run again, or use --mode full.",
                      report.runs().size() > 1 ? "Run " + name + ": " : "", 100 * width));
    }
  }
  if (languages.size() > 1) {
    notices.emplace_back(
        kLanguages,
        "Each language is ranked alone: across languages, times compare runtimes as much as "
        "libraries.");
  }
  return notices;
}

std::vector<std::string> list_notes(const Result& result) {
  const RowFacts& facts = result.get_facts();
  std::vector<std::string> notes;
  if (result.row->is_baseline) {
    notes.emplace_back("baseline: our own minimal codec, not a library");
  }
  for (const auto& [kind, reason] : facts.exceptions) {
    notes.push_back(fmt::format("{}: {}", kind, reason));
  }
  notes.append_range(result.outcome->fallback_encodings);
  if (result.outcome->unsettled) {
    notes.emplace_back("its times were still falling when warm-up was cut off");
  }
  if (result.outcome->library_only) {
    notes.emplace_back("no code for the type, so no end-to-end time");
  }
  if (result.io == kAverageIo) {
    notes.emplace_back("mean of its bytes and stream APIs");
  }
  if (facts.borrows_input) {
    notes.emplace_back("result borrows the input");
  }
  if (facts.reuses_result) {
    notes.emplace_back("reuses its result's memory between reads");
  }
  if (!facts.validates_input) {
    notes.emplace_back("does not validate its input");
  }
  if (!result.outcome->validates_utf8.value_or(true)) {
    notes.emplace_back("does not validate UTF-8 when reading");
  }
  if (!result.outcome->rejects_truncated.value_or(true)) {
    notes.emplace_back("does not reject a truncated payload");
  }
  for (const std::string& check : result.outcome->list_unchecked_checks()) {
    notes.push_back(fmt::format("audit: {} not checked on at least one type", check));
  }
  if (!result.row->source.empty()) {
    notes.push_back("built from the checkout " + result.row->source);
  }
  if (result.row->is_prebuilt) {
    notes.emplace_back("prebuilt, with its packager's compiler flags");
  }
  return notes;
}

}  // namespace serbench
