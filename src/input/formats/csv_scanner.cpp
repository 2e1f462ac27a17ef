#include "input/formats/csv_scanner.hpp"

#include <algorithm>

#include "datasets/generate.hpp"
#include "input/limits.hpp"
#include "support/error.hpp"

namespace serbench::input {

// The window starts with an incomplete row, or is small.
void CsvScanner::extend_window() {
  if (text_->get_window().size() > kMaxCallBytes) {
    text_->fail(0, fmt::format("this row is longer than {} MiB, the limit for one record; check "
                               "for an unclosed quote or for missing line endings",
                               kMaxCallBytes / kMiB));
  }
  at_end_ = !text_->read_more();
}

// Makes the window hold its first line and that line's ending. Returns the length without it.
std::size_t CsvScanner::read_line() {
  for (std::size_t length = 0;; extend_window()) {
    const std::string_view window = text_->get_window();
    while (length < window.size() && window[length] != '\n' && window[length] != '\r') {
      ++length;
    }
    if (length + 1 < window.size() || at_end_) {
      return length;
    }
  }
}

CsvPreamble CsvScanner::consume_preamble() {
  CsvPreamble preamble;
  while (true) {
    const std::size_t length = read_line();
    const std::string_view window = text_->get_window();
    const std::string_view line = window.substr(0, length);
    if (line.starts_with('#')) {
      text_->require_utf8(length);
      preamble.last_comment = line;
      ++preamble.comment_count;
    } else if (line.starts_with("sep=") && length == 5 && !preamble.separator) {
      preamble.separator = line.back();
    } else if (window.empty() || line.find_first_not_of(' ') != std::string_view::npos) {
      return preamble;
    }
    const std::size_t ending_length = window.substr(length).starts_with("\r\n") ? 2 : 1;
    text_->consume(std::min(length + ending_length, window.size()), 1);
  }
}

std::string_view CsvScanner::read_head() {
  while (!at_end_ && text_->get_window().size() < kMiB) {
    extend_window();
  }
  return text_->get_window();
}

void CsvScanner::start_records(const CsvHead& head, const CsvLayout& layout) {
  dialect_ = head.dialect;
  has_quoted_header_ =
      !head.rows.empty() &&
      std::ranges::any_of(head.rows[layout.title_row_count].cells, &CsvCell::is_quoted);
  text_->require_utf8(layout.byte_count);
  text_->consume(layout.byte_count, layout.newline_count);
}

bool CsvScanner::parse_row(std::size_t width) {
  // has_stray_quotes inspects the lines after a row's first.
  constexpr std::size_t kLookaheadBytes = kMiB / 16;
  if (!at_end_ && text_->get_window().size() < kLookaheadBytes) {
    extend_window();
  }
  while (true) {
    const std::string_view window = text_->get_window();
    row_.parse(window, dialect_);
    // A row that reaches the end of the window may continue, if only with the LF of a CRLF.
    const bool is_complete = at_end_ || row_.byte_count < window.size();
    // An unclosed quote must not buffer the rest of the file before it is found to be stray.
    const bool is_decidable = is_complete || (row_.end == CsvRow::End::kOpenQuote &&
                                              std::ranges::count(window, '\n') > 1);
    if (dialect_.has_quoting && is_decidable &&
        has_stray_quotes(row_, window, dialect_.separator, width)) {
      if (dialect_.separator == '\t' && !has_quoted_header_) {
        dialect_.has_quoting = false;
        continue;
      }
      if (is_complete && first_stray_quote_line_ == 0) {
        first_stray_quote_line_ = text_->get_line();
      }
    }
    if (is_complete) {
      check_row();
      return row_.byte_count > 0;
    }
    extend_window();
  }
}

void CsvScanner::check_row() const {
  if (row_.end == CsvRow::End::kOpenQuote) {
    text_->fail(0,
                "a quoted cell in this row is never closed; add the closing quote, or remove the "
                "row if the file is truncated");
  }
  if (row_.end == CsvRow::End::kTextAfterQuote) {
    text_->fail(row_.byte_count,
                fmt::format("text follows the closing quote of cell {}; write a quote inside a "
                            "quoted cell as \"\"",
                            row_.cells.size()));
  }
  if (row_.end == CsvRow::End::kTooManyCells) {
    text_->fail(0, fmt::format("this row has more than {} cells, the limit for one record; check "
                               "for missing line endings",
                               fmt::group_digits(CsvRow::kMaxCells)));
  }
  text_->require_utf8(row_.byte_count);
}

}  // namespace serbench::input
