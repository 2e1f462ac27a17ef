#include "input/formats/json_cursor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "datasets/generate.hpp"
#include "support/error.hpp"

namespace serbench::input {
namespace {

// `context` is the text around a syntax error.
std::string_view get_syntax_advice(std::string_view context) {
  if (context.contains("ObjectId(") || context.contains("ISODate(")) {
    return "this is the MongoDB shell's notation, so export the data with mongoexport";
  }
  if (context.contains("{'") || context.contains(" None") || context.contains(" True") ||
      context.contains(" False")) {
    return "if Python printed it, write it with json.dumps";
  }
  if (context.contains("```")) {
    return "remove the Markdown code fence";
  }
  return "correct the syntax there";
}

}  // namespace

bool JsonCursor::skip_space() {
  while (!text_->get_window().empty() || text_->read_more()) {
    const char character = text_->get_window().front();
    if (is_json_space(character)) {
      text_->consume(1, character == '\n' ? 1 : 0);
    } else if (character != '/' || !skip_comment()) {
      return true;
    }
  }
  return false;
}

bool JsonCursor::skip_comment() {
  std::size_t size = get_comment_size(text_->get_window());
  while (size == std::string_view::npos && text_->read_more()) {
    size = get_comment_size(text_->get_window());
  }
  if (size == std::string_view::npos) {
    if (text_->get_window().starts_with("/*")) {
      text_->fail(0, "malformed JSON: this comment is never closed; end it with */");
    }
    size = text_->get_window().starts_with("//") ? text_->get_window().size() : 0;
  }
  text_->consume(size);
  return size > 0;
}

char JsonCursor::peek_token() {
  const std::size_t line = text_->get_line();
  if (!skip_space()) {
    throw InputError("{}: unexpected end of file{}; is the file truncated?",
                     sample_->format_location(line),
                     in_top_level_list_ ? " in the top-level list" : describe_document(0));
  }
  return text_->get_window().front();
}

bool JsonCursor::skip_token(char token) {
  if (peek_token() != token) {
    return false;
  }
  text_->consume(1, 0);
  return true;
}

bool JsonCursor::is_only_value() {
  while (text_->get_window().size() < kLookaheadBytes) {
    const Extent first = find_extent(text_->get_window(), kMaxNesting);
    if (first.end == Extent::End::kTooDeep) {
      return true;
    }
    if (!is_json_blank(text_->get_window().substr(first.bytes))) {
      return false;
    }
    if (!text_->read_more()) {
      break;
    }
  }
  return true;
}

std::string_view JsonCursor::find_line() {
  std::size_t end = text_->get_window().find('\n');
  while (end == std::string_view::npos && text_->get_window().size() < kLookaheadBytes &&
         text_->read_more()) {
    end = text_->get_window().find('\n');
  }
  // npos + 1 is 0.
  return text_->get_window().substr(0, end + 1);
}

std::optional<std::string_view> JsonCursor::find_piece(std::size_t max_depth) {
  // simdjson reserves about 13 bytes for each byte that it parses.
  constexpr std::size_t kMaxContainerBytes = kMiB;
  const char first = peek_token();
  const bool is_container = first == '[' || first == '{';
  const std::size_t max_bytes = is_container ? kMaxContainerBytes : kMaxCallBytes;
  Extent extent = find_extent(text_->get_window().substr(0, max_bytes), max_depth);
  while (extent.end == Extent::End::kTruncated && extent.bytes < max_bytes && text_->read_more()) {
    extent = find_extent(text_->get_window().substr(0, max_bytes), max_depth);
  }
  is_piece_truncated_ = extent.end == Extent::End::kTruncated;
  if (is_piece_truncated_ && extent.bytes == max_bytes) {
    if (is_container) {
      return {};
    }
    text_->fail(0,
                fmt::format("a string or number exceeds the limit of {} MiB; shorten or remove it",
                            kMaxCallBytes / kMiB));
  }
  const std::string_view piece = text_->get_window().substr(0, extent.bytes);
  if (extent.end == Extent::End::kTooDeep && find_syntax_error(piece).offset >= piece.size()) {
    const std::size_t line_ends = std::ranges::count(piece, '\n');
    sample_->throw_too_deep(text_->get_line() + line_ends,
                            text_->get_column_at(piece.size(), line_ends));
  }
  return piece;
}

void JsonCursor::throw_parse_error(std::string_view piece, std::string_view parser_message) const {
  text_->require_utf8(is_piece_truncated_ ? 0 : piece.size());
  const JsonError error = find_syntax_error(piece);
  if (error.cause.empty()) {
    throw_syntax_error(0, parser_message);
  }
  if (error.offset >= piece.size() && is_piece_truncated_) {
    const std::size_t offset = piece.find_last_not_of(" \r\n\t");
    text_->fail(offset, fmt::format("unexpected end of file{}; is the file truncated?",
                                    describe_document(offset)));
  }
  if (piece.substr(std::min(error.offset, piece.size())).starts_with("/*")) {
    text_->fail(error.offset, "malformed JSON: this comment is never closed; end it with */");
  }
  throw_syntax_error(error.offset, error.cause);
}

void JsonCursor::throw_syntax_error(std::size_t offset, std::string_view cause) const {
  constexpr std::size_t kBytesBefore = 2;
  constexpr std::size_t kContextBytes = 12;
  const std::string_view context =
      text_->get_window().substr(offset - std::min(offset, kBytesBefore), kContextBytes);
  text_->fail(offset, fmt::format("malformed JSON{}: {}; {}", describe_document(offset), cause,
                                  get_syntax_advice(context)));
}

// Names the line where the document starts, unless `offset` is on that line.
std::string JsonCursor::describe_document(std::size_t offset) const {
  const bool same_line =
      document_line_ == text_->get_line() && !text_->get_window().substr(0, offset).contains('\n');
  return same_line ? "" : fmt::format(", in the value that starts on line {}", document_line_);
}

}  // namespace serbench::input
