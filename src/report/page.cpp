#include "report/page.hpp"

#include <fmt/format.h>
#include <simdutf.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/trim.hpp>
#include <ranges>

namespace serbench {
namespace {

constexpr std::size_t kLineWidth = 100;

std::size_t count_characters(std::string_view text) {
  return simdutf::count_utf8(text.data(), text.size());
}

std::string format_with_unit(double amount, const std::array<const char*, 4>& units) {
  std::size_t unit = 0;
  for (; amount >= 999.5 && unit + 1 < units.size(); ++unit) {
    amount /= 1000;
  }
  const int decimals = static_cast<int>(amount < 99.95) + static_cast<int>(amount < 9.995);
  return fmt::format("{:.{}f} {}", amount, decimals, units.at(unit));
}

}  // namespace

std::string format_time(double nanoseconds) {
  return format_with_unit(nanoseconds, {"ns", "µs", "ms", "s"});
}

std::string format_size(double bytes) {
  return bytes < 100 ? fmt::format("{:.0f} B", bytes)
                     : format_with_unit(bytes, {"B", "kB", "MB", "GB"});
}

std::string format_count(double count) {
  return boost::trim_right_copy(format_with_unit(count, {"", "k", "M", "G"}));
}

std::string Page::escape_text(std::string_view text) const {
  std::string escaped;
  for (const char character : text) {
    if (static_cast<unsigned char>(character) < ' ' || character == '\x7f') {
      escaped += fmt::format("\\x{:02x}", character);
      continue;
    }
    if (style_ == Style::kMarkdown && std::string_view("\\`*_[]<>|&$~").contains(character)) {
      escaped += '\\';
    }
    escaped += character;
  }
  return escaped;
}

void Page::begin_block() { text_ += text_.empty() ? "" : "\n"; }

void Page::wrap(std::string_view text, std::string_view prefix) {
  const std::string escaped = escape_text(text);
  std::string line(prefix);
  for (const auto characters : std::views::split(escaped, ' ')) {
    const std::string_view word(characters);
    if (style_ == Style::kTerminal && line.size() > prefix.size() &&
        count_characters(line) + count_characters(word) > kLineWidth) {
      text_ += boost::trim_right_copy(line) + "\n";
      line.assign(2 * prefix.size(), ' ');
    }
    line.append(word).append(" ");
  }
  text_ += boost::trim_right_copy(line) + "\n";
}

void Page::add_heading(std::string_view text) {
  begin_block();
  text_ += (style_ == Style::kMarkdown ? "## " : "") + escape_text(text) + "\n";
}

void Page::add_paragraph(std::string_view text) {
  begin_block();
  wrap(text, "");
}

void Page::add_items(const std::vector<std::string>& items) {
  if (!items.empty()) {
    begin_block();
  }
  for (const std::string& item : items) {
    wrap(item, style_ == Style::kMarkdown ? "- " : "  ");
  }
}

void Page::add_table(const Table& table) {
  const bool markdown = style_ == Style::kMarkdown;
  const auto is_number = [&](std::size_t column) {
    return table.headings[column].starts_with('>');
  };
  std::vector<std::vector<std::string>> lines(1);
  for (const std::string& heading : table.headings) {
    lines.front().push_back(heading.substr(heading.starts_with('>') ? 1 : 0));
  }
  lines.append_range(table.rows);
  std::vector<std::size_t> widths(table.headings.size(), markdown ? 2 : 0);
  for (std::vector<std::string>& line : lines) {
    for (auto [cell, width] : std::views::zip(line, widths)) {
      cell = escape_text(cell);
      width = std::max(width, count_characters(cell));
    }
  }
  if (markdown) {
    std::vector<std::string>& rule = *lines.emplace(lines.begin() + 1);
    for (std::size_t column = 0; column < widths.size(); ++column) {
      rule.push_back(std::string(widths[column] - 1, '-') + (is_number(column) ? ":" : "-"));
    }
  }
  begin_block();
  for (const std::vector<std::string>& line : lines) {
    std::string formatted = markdown ? "| " : "";
    for (std::size_t column = 0; column < line.size(); ++column) {
      const std::string padding(widths[column] - count_characters(line[column]), ' ');
      formatted += is_number(column) ? padding + line[column] : line[column] + padding;
      formatted += markdown ? " | " : "  ";
    }
    text_ += boost::trim_right_copy(formatted) + "\n";
  }
}

}  // namespace serbench
