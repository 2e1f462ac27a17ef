// Reads a file in any encoding as UTF-8, through a sliding window.
#pragma once

#include <cstdlib>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "input/formats/byte_source.hpp"

namespace serbench::input {

inline bool has_utf16_byte_order_mark(std::string_view bytes) {
  return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
}

class TextStream {
 public:
  // This many bytes after the window are readable. Their content is unspecified.
  static constexpr std::size_t kPadding = 64;

  // `encoding` is an iconv name. The default is UTF-8, or UTF-16 after a byte order mark.
  TextStream(ByteSource& source, const std::optional<std::string>& encoding);

  // The bytes that have been read but not consumed. The view is valid until the next read_more.
  std::string_view get_window() const { return {buffer_.get() + start_, end_ - start_}; }

  // Extends the window. Returns false at end of file, and throws InputError beyond kMaxPieceBytes.
  bool read_more();

  // Removes the first `bytes` of the window, which contain `line_ends` newlines.
  void consume(std::size_t bytes, std::size_t line_ends) {
    column_ = get_column_at(bytes, line_ends);
    start_ += bytes;
    line_ += line_ends;
  }
  void consume(std::size_t bytes);

  // The one-based line number of the window's start.
  std::size_t get_line() const { return line_; }
  // The one-based column of `offset` in the window, which has `line_ends` newlines before it.
  std::size_t get_column_at(std::size_t offset, std::size_t line_ends) const {
    return line_ends == 0 ? column_ + offset
                          : offset - get_window().find_last_of("\r\n", offset - 1);
  }

  // Throws InputError for the line of this offset in the window.
  [[noreturn]] void fail(std::size_t offset, std::string_view problem) const;
  // Throws InputError unless the window's first `bytes` are UTF-8.
  void require_utf8(std::size_t bytes) const;

 private:
  std::size_t read_converted(std::size_t count);
  void reserve_space(std::size_t bytes);

  ByteSource* source_;
  std::string encoding_;
  // An iconv_t, or null if the source is UTF-8.
  std::shared_ptr<void> converter_;
  std::string unconverted_;
  std::unique_ptr<char, decltype(&std::free)> buffer_{nullptr, &std::free};
  std::size_t capacity_ = 0;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  std::size_t line_ = 1;
  std::size_t column_ = 1;
};

}  // namespace serbench::input
