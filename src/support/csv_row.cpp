#include "support/csv_row.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace serbench {
namespace {

// In CRLF, only the line feed counts.
bool is_newline_at(std::string_view text, std::size_t offset) {
  return text[offset] == '\n' || (text[offset] == '\r' && !text.substr(offset).starts_with("\r\n"));
}

std::size_t find_closing_quote(std::string_view text, std::size_t offset) {
  std::size_t quote = text.find('"', offset);
  while (quote != std::string_view::npos && text.substr(quote).starts_with("\"\"")) {
    quote = text.find('"', quote + 2);
  }
  return quote;
}

std::size_t find_cell_end(std::string_view text, std::size_t offset, char separator) {
  while (offset < text.size() && text[offset] != separator && text[offset] != '\n' &&
         text[offset] != '\r') {
    ++offset;
  }
  return offset;
}

std::size_t find_non_space(std::string_view text, std::size_t offset) {
  while (offset < text.size() && text[offset] == ' ') {
    ++offset;
  }
  return offset;
}

// Searches in blocks, so that a file with only CR or only LF is not scanned to its end for the
// other.
std::size_t find_line_end(std::string_view text) {
  constexpr std::size_t kBlockBytes = 512;
  for (std::size_t offset = 0; offset < text.size(); offset += kBlockBytes) {
    const std::string_view block = text.substr(offset, kBlockBytes);
    const std::size_t line_feed = block.find('\n');
    const std::size_t end = std::min(line_feed, block.substr(0, line_feed).find('\r'));
    if (end != std::string_view::npos) {
      return offset + end;
    }
  }
  return text.size();
}

// Compares eight bytes at a time, which is faster than one search per cell when cells are short.
void split_unquoted_line(std::string_view line, char separator, std::vector<CsvCell>& cells) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t kLowBits = 0x7f7f7f7f7f7f7f7f;
  const std::uint64_t separators = 0x0101010101010101ULL * static_cast<unsigned char>(separator);
  const char* start = line.data();
  for (std::size_t offset = 0; offset < line.size(); offset += sizeof separators) {
    std::uint64_t word = ~separators;
    if (offset + sizeof word <= line.size()) {
      std::memcpy(&word, line.data() + offset, sizeof word);
    } else {
      std::memcpy(&word, line.data() + offset, line.size() - offset);
    }
    word ^= separators;
    // The high bit of each byte that is now zero.
    std::uint64_t matches = ~(((word & kLowBits) + kLowBits) | word | kLowBits);
    for (; matches != 0; matches &= matches - 1) {
      const char* end = line.data() + offset + (std::countr_zero(matches) / 8);
      cells.emplace_back().raw = {start, end};
      start = end + 1;
    }
  }
  cells.emplace_back().raw = {start, line.data() + line.size()};
}

}  // namespace

std::string CsvCell::get_text() const {
  if (!is_quoted) {
    return std::string(raw);
  }
  std::string text;
  text.reserve(raw.size());
  for (std::size_t offset = 0; offset < raw.size(); ++offset) {
    if (is_newline_at(raw, offset)) {
      text += '\n';
    } else if (raw[offset] != '\r') {
      text += raw[offset];
      offset += raw[offset] == '"' ? 1 : 0;
    }
  }
  return text;
}

void CsvRow::parse(std::string_view text, CsvDialect dialect) {
  const bool splits_on_spaces = dialect.separator == ' ';
  const auto finish = [this](End row_end, std::size_t row_bytes) {
    end = row_end;
    byte_count = row_bytes;
  };
  cells.clear();
  newline_count = 0;
  const auto finish_line = [&](std::size_t line_end) {
    if (line_end == text.size()) {
      finish(End::kEndOfText, line_end);
    } else {
      ++newline_count;
      finish(End::kLine, line_end + (is_newline_at(text, line_end) ? 1 : 2));
    }
  };
  // A line this short cannot have too many cells.
  const std::string_view line = text.substr(0, find_line_end(text.substr(0, kMaxCells)));
  if (!dialect.has_padding && !splits_on_spaces && line.size() < kMaxCells && !line.contains('"')) {
    split_unquoted_line(line, dialect.separator, cells);
    finish_line(line.size());
    return;
  }
  std::size_t offset = 0;
  while (cells.size() < kMaxCells) {
    const std::size_t start =
        dialect.has_padding || splits_on_spaces ? find_non_space(text, offset) : offset;
    if (start < text.size() && text[start] == '"' && dialect.has_quoting) {
      const std::size_t quote = find_closing_quote(text, start + 1);
      if (quote == std::string_view::npos) {
        finish(End::kOpenQuote, text.size());
        return;
      }
      for (offset = start; offset <= quote; ++offset) {
        newline_count += is_newline_at(text, offset) ? 1 : 0;
      }
      cells.push_back({.raw = text.substr(start + 1, quote - start - 1), .is_quoted = true});
    } else {
      offset = find_cell_end(text, start, dialect.separator);
      std::string_view raw(text.data() + start, offset - start);
      while (dialect.has_padding && raw.ends_with(' ')) {
        raw.remove_suffix(1);
      }
      cells.push_back({.raw = raw});
    }
    const std::size_t next = find_non_space(text, offset);
    if (next == text.size() || text[next] == '\n' || text[next] == '\r') {
      finish_line(next);
      return;
    }
    if (splits_on_spaces ? next == offset : text[next] != dialect.separator) {
      finish(End::kTextAfterQuote, next);
      return;
    }
    offset = splits_on_spaces ? next : next + 1;
  }
  finish(End::kTooManyCells, offset);
}

bool CsvRow::is_blank() const {
  if (cells.size() == 1) {
    return !cells.front().is_quoted &&
           cells.front().raw.find_first_not_of(" \t") == std::string_view::npos;
  }
  return count_used_cells() == 0;
}

std::size_t CsvRow::count_used_cells() const {
  std::size_t count = cells.size();
  while (count > 0 && cells[count - 1].raw.empty()) {
    --count;
  }
  return count;
}

}  // namespace serbench
