// Streams the rows of a CSV file, and reports those that are malformed or too large.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "input/formats/csv_layout.hpp"
#include "input/formats/text_stream.hpp"

namespace serbench::input {

// The `#` comment lines, blank lines and `sep=` line that precede a table.
struct CsvPreamble {
  std::size_t comment_count = 0;
  std::string last_comment;
  std::optional<char> separator;
};

// The methods are called in the order of their declaration.
class CsvScanner {
 public:
  explicit CsvScanner(TextStream& text) : text_(&text) {}

  CsvPreamble consume_preamble();

  // Enough of the remaining text to determine its layout, and at least one line.
  std::string_view read_head();

  // Consumes the title rows and the header.
  void start_records(const CsvHead& head, const CsvLayout& layout);

  // Parses the next row of a table of `width` columns. Returns false at the end of the file.
  bool parse_row(std::size_t width);
  void consume_row() { text_->consume(row_.byte_count, row_.newline_count); }

  const CsvRow& get_row() const { return row_; }
  const CsvDialect& get_dialect() const { return dialect_; }
  bool is_at_end() const { return at_end_; }
  // The first line with a quoted cell that spans what look like records, or 0.
  std::size_t get_first_stray_quote_line() const { return first_stray_quote_line_; }

 private:
  void extend_window();
  std::size_t read_line();
  void check_row() const;

  TextStream* text_;
  CsvDialect dialect_;
  CsvRow row_;
  bool at_end_ = false;
  bool has_quoted_header_ = false;
  std::size_t first_stray_quote_line_ = 0;
};

}  // namespace serbench::input
