// Scanning that simdjson does not offer: the end of a value, the offset of a syntax error, and a
// number's source text. Also handles comments, trailing commas, NaN and Infinity.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace serbench::input {

inline bool is_json_space(char character) {
  return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

// The size of the comment at the front of `text`, without its line end. Returns 0 if there is no
// comment, and npos if `text` ends before the comment does.
std::size_t get_comment_size(std::string_view text);

// Whether `text` is all whitespace and comments, of which the last may be incomplete.
bool is_json_blank(std::string_view text);

struct Extent {
  std::size_t bytes = 0;
  enum class End : std::uint8_t { kComplete, kTruncated, kTooDeep } end = End::kComplete;
};

// The length of the value at the front of `text`, assuming that it is well formed.
Extent find_extent(std::string_view text, std::size_t max_depth);

// Replaces comments and trailing commas by spaces, and NaN and Infinity by 0.0. Every offset and
// line number stays the same.
std::string normalize_json(std::string_view text);

// If the text is one valid value, `cause` is empty and `offset` is the text's size.
struct JsonError {
  std::size_t offset = 0;
  std::string cause;
};

JsonError find_syntax_error(std::string_view text);

// Finds the text of each number in a valid JSON value, in order, including NaN and Infinity.
class NumberScanner {
 public:
  explicit NumberScanner(std::string_view text) : rest_(text) {}

  // Scans nothing until the next call of read_number.
  void skip_number() { ++skip_count_; }
  std::string_view read_number();

 private:
  std::string_view rest_;
  std::size_t skip_count_ = 0;
};

}  // namespace serbench::input
