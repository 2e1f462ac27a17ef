// Headings, lines and tables, formatted out for a terminal or as Markdown.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/names.hpp"

namespace serbench {

struct Table {
  // A heading that starts with '>' marks a column of numbers.
  std::vector<std::string> headings;
  std::vector<std::vector<std::string>> rows;
};

// Escapes control characters and Markdown syntax in all text that it is given.
class Page {
 public:
  enum class Style : std::uint8_t { kTerminal, kMarkdown };

  explicit Page(Style style = Style::kTerminal) : style_(style) {}

  void add_heading(std::string_view text);
  void add_paragraph(std::string_view text);
  void add_items(const std::vector<std::string>& items);
  void add_table(const Table& table);

  const std::string& text() const { return text_; }

 private:
  std::string escape_text(std::string_view text) const;
  void begin_block();
  void wrap(std::string_view text, std::string_view prefix);

  Style style_;
  std::string text_;
};

// These return three significant digits and a unit.
std::string format_time(double nanoseconds);
std::string format_size(double bytes);
std::string format_count(double count);

}  // namespace serbench
