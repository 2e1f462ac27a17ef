#include "report/headlines.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "report/row_facts.hpp"

namespace serbench {
namespace {

using LineFilter = std::function<bool(const Summary::Line&)>;
using LineScore = std::function<std::optional<double>(const Summary::Line&)>;

// The libraries that pass `filter` and share the lowest score, joined by " = ".
std::string join_best_rows(const Summary& summary, const LineScore& score,
                           const LineFilter& filter) {
  std::map<double, std::vector<std::string>> names_by_score;
  for (const Summary::Line& line : summary.lines) {
    if (const auto value = score(line); value && !line.is_baseline() && filter(line)) {
      names_by_score[*value].push_back(line.results.front()->key.serializer);
    }
  }
  return names_by_score.empty() ? ""
                                : fmt::to_string(fmt::join(names_by_score.begin()->second, " = "));
}

}  // namespace

std::vector<std::string> format_headlines(const Summary& summary,
                                          const std::optional<std::string>& codec) {
  using Line = Summary::Line;
  // Ranks come from the table, so a headline never ties rows that the table separates.
  const auto get_rank = [](const Line& line) { return static_cast<double>(line.overall.rank); };
  const auto get_size = [](const Line& line) { return line.figures.size; };
  const auto accept_all = [](const Line& /*line*/) { return true; };
  const auto has_spec = [](const Line& line) {
    return line.results.front()->row->standard != "custom";
  };
  const auto is_json = [](const Line& line) {
    return line.results.front()->row->standard == "json";
  };
  const auto validates_utf8 = [](const Line& line) {
    return get_utf8_validation(line.results).value_or(false);
  };

  std::vector<std::string> headlines;
  const auto add_headline = [&](const std::string& title, const std::string& names) {
    if (!names.empty() && summary.lines.size() > 1) {
      headlines.push_back(fmt::format("{}: {}", title, names));
    }
  };
  add_headline(summary.scope == kLibraryScope ? "Fastest in the library scope" : "Fastest",
               join_best_rows(summary, get_rank, accept_all));
  add_headline("Fastest with a public spec", join_best_rows(summary, get_rank, has_spec));
  add_headline("Fastest that validates UTF-8", join_best_rows(summary, get_rank, validates_utf8));
  add_headline("Fastest JSON", join_best_rows(summary, get_rank, is_json));
  add_headline("Smallest", join_best_rows(summary, get_size, accept_all));
  if (codec) {
    const auto get_size_with_codec = [&](const Line& line) {
      return get_compression(line.results, *codec).transform([](const Compression& compression) {
        return compression.size_bytes;
      });
    };
    add_headline("Smallest with " + *codec,
                 join_best_rows(summary, get_size_with_codec, accept_all));
  }
  return headlines;
}

}  // namespace serbench
