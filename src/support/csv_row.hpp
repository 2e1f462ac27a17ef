// The CSV parser: splits text into rows of cells as RFC 4180 specifies, with any separator and any
// line ending.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace serbench {

struct CsvDialect {
  // A space stands for any run of spaces.
  char separator = ',';
  // If false, a quote is an ordinary character.
  bool has_quoting = true;
  // Spaces around a cell are not part of it.
  bool has_padding = false;
};

struct CsvCell {
  // Without the enclosing quotes. Inner quotes are still doubled.
  std::string_view raw;
  bool is_quoted = false;

  bool is_null() const { return raw.empty() && !is_quoted; }

  // The cell's content, in which every line ending is a line feed.
  std::string get_text() const;
};

struct CsvRow {
  // Bounds the memory of a row that consists of separators.
  static constexpr std::size_t kMaxCells = 100'000;

  enum class End : std::uint8_t { kLine, kEndOfText, kOpenQuote, kTextAfterQuote, kTooManyCells };

  std::vector<CsvCell> cells;
  // Both include the row's line ending.
  std::size_t byte_count = 0;
  std::size_t newline_count = 0;
  End end = End::kLine;

  // Parses the first row of `text`. A quote inside an unquoted cell is an ordinary character.
  void parse(std::string_view text, CsvDialect dialect);

  bool is_well_formed() const { return end == End::kLine || end == End::kEndOfText; }

  // True for a row of only spaces, or of several empty cells.
  bool is_blank() const;

  // The number of cells up to the last non-empty one.
  std::size_t count_used_cells() const;
};

}  // namespace serbench
