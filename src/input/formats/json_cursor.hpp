// Moves through a stream of JSON text, token by token or a whole value at a time.
#pragma once

#include <optional>
#include <string_view>

#include "input/formats/json_text.hpp"
#include "input/formats/text_stream.hpp"
#include "input/sample.hpp"

namespace serbench::input {

class JsonCursor {
 public:
  JsonCursor(TextStream& text, const Sample& sample) : text_(&text), sample_(&sample) {}

  // Skips whitespace and comments. Returns false at the end of the file.
  bool skip_space();

  // Errors name the current line as the start of the document, or of the top-level list.
  void begin_document() { document_line_ = text_->get_line(); }
  void begin_top_level_list() { in_top_level_list_ = true; }

  // The next character that is not whitespace. Throws InputError at the end of the file.
  char peek_token();
  bool skip_token(char token);

  // Whether nothing follows the value at the front, as far as kLookaheadBytes shows.
  bool is_only_value();

  // The line at the front with its line end, or empty if it has none within kLookaheadBytes.
  std::string_view find_line();

  // The text of the value at the front, which is not consumed. Returns nothing for a list or an
  // object that is too large to parse in one call. Throws InputError if it nests deeper than
  // `max_depth`.
  std::optional<std::string_view> find_piece(std::size_t max_depth);

  // Throws InputError for a piece that simdjson rejected with `parser_message`.
  [[noreturn]] void throw_parse_error(std::string_view piece,
                                      std::string_view parser_message) const;
  // Throws InputError for the syntax error at `offset` in the window.
  [[noreturn]] void throw_syntax_error(std::size_t offset, std::string_view cause) const;

 private:
  bool skip_comment();
  std::string describe_document(std::size_t offset) const;

  TextStream* text_;
  const Sample* sample_;
  std::size_t document_line_ = 1;
  bool in_top_level_list_ = false;
  // Whether the last piece reached the end of the file without ending.
  bool is_piece_truncated_ = false;
};

}  // namespace serbench::input
