#include "input/formats/format.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <map>
#include <ranges>
#include <regex>
#include <vector>

#include "input/formats/readers.hpp"
#include "support/error.hpp"

namespace serbench::input {
namespace {

using Lines = std::vector<std::string>;

// The starts of the first few lines that are neither blank nor `#` comments.
Lines get_first_lines(std::string_view head) {
  constexpr std::size_t kLineCount = 4;
  constexpr std::size_t kMaxLength = 200;
  Lines lines;
  for (const auto range : head | std::views::split('\n')) {
    std::string line(std::string_view(range).substr(0, kMaxLength));
    boost::trim_right(line);
    const std::size_t start = line.find_first_not_of(" \t");
    if (start != std::string::npos && line[start] != '#') {
      lines.push_back(std::move(line));
    }
    if (lines.size() == kLineCount) {
      break;
    }
  }
  return lines;
}

bool matches_prefix(const std::string& line, const std::regex& pattern) {
  return std::regex_search(line, pattern, std::regex_constants::match_continuous);
}

bool is_toml(const Lines& lines) {
  static const std::regex table(R"(\s*\[\[?[^\[\]]+\]\]?\s*(#|$))");
  static const std::regex pair(
      R"(\s*([\w.-]|"[^"]*"|'[^']*')+\s*=\s*([-+\d"'\[{]|true|false|inf|nan))");
  // Several pairs on one line are logfmt.
  static const std::regex two_pairs(R"([\w.-]+=("[^"]*"|[^\s"'\[{]+) [\w.-]+=)");
  const auto line = std::ranges::find_if_not(
      lines, [](const std::string& candidate) { return matches_prefix(candidate, table); });
  return line != lines.end() && !lines.front().starts_with("sep=") && matches_prefix(*line, pair) &&
         !matches_prefix(*line, two_pairs);
}

// A log line may start with a bracket too, as in "[Sun Dec 04 04:47:44 2005] message".
bool is_json(const Lines& lines) {
  static const std::regex start(R"(\s*(\{|//|/\*|\[\s*($|[\[\]{"/]|true|false|null|NaN|)"
                                R"(-?Infinity|-?\d[\d.eE+-]*\s*($|[,\]/]))))");
  return lines.empty() || matches_prefix(lines.front(), start);
}

bool is_yaml(const Lines& lines) {
  static const std::regex entry(R"(---|%YAML|\s*-( |$)|("[^"]*"|[^\s,;|"][^\t,;|]*):( |$))");
  // Log lines parse as YAML too: "12:00:01 host sshd: message", "081109 203615 148 INFO message",
  // or "INFO: message" repeatedly.
  static const std::regex timestamped(R"((?!-)[^:]*\d:\d\d\b|(- )?\d[^: ]*( [^: ]+){3})");
  const auto get_key = [](const std::string& line) { return line.substr(0, line.find(": ")); };
  const auto continues_document = [](const std::string& line) {
    return line.starts_with(' ') || line.starts_with(']') || line.starts_with('}') ||
           matches_prefix(line, entry);
  };
  const std::string& first = lines.front();
  if (first.starts_with("---")) {
    return true;
  }
  const bool repeats_key = !first.starts_with('-') && !std::ranges::contains(lines, "---") &&
                           std::ranges::count(lines, get_key(first), get_key) > 1;
  const bool is_log = repeats_key || matches_prefix(first, timestamped);
  return matches_prefix(first, entry) && !is_log && std::ranges::all_of(lines, continues_document);
}

}  // namespace

std::optional<FileFormat> get_format_by_extension(const std::string& extension) {
  using enum FileFormat;
  static const std::map<std::string, FileFormat> formats{
      {".json", kJson},    {".jsonc", kJson}, {".ndjson", kJson},    {".jsonl", kJson},
      {".geojson", kJson}, {".csv", kCsv},    {".tsv", kCsv},        {".yaml", kYaml},
      {".yml", kYaml},     {".toml", kToml},  {".parquet", kParquet}};
  const auto found = formats.find(extension);
  return found == formats.end() ? std::nullopt : std::optional(found->second);
}

FileFormat detect_text_format(TextStream& text) {
  Lines lines = get_first_lines(text.get_window());
  while (lines.empty() && text.read_more()) {
    lines = get_first_lines(text.get_window());
  }
  if (is_toml(lines)) {
    return FileFormat::kToml;
  }
  if (is_json(lines)) {
    return FileFormat::kJson;
  }
  static const std::regex markup(R"(\s*<[?!A-Za-z])");
  if (matches_prefix(lines.front(), markup)) {
    text.fail(0, fmt::format("the file is XML or HTML, which serbench does not read; convert it "
                             "to {}",
                             kReadableFormats));
  }
  return is_yaml(lines) ? FileFormat::kYaml : FileFormat::kCsv;
}

}  // namespace serbench::input
