#include "input/formats/json_text.hpp"

#include <algorithm>
#include <span>

#include "support/json.hpp"

namespace serbench::input {
namespace {

struct SyntaxErrorFinder : nlohmann::detail::json_sax_acceptor<Json> {
  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the parser is a template
  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& error) {
    offset = position - 1;
    cause = error.what();
    const std::size_t dash = cause.find(" - ");
    cause.erase(0, dash == std::string::npos ? cause.find("] ") + 2 : dash + 3);
    // Remove the quoted token: it is the user's data, and may be megabytes long.
    cause = cause.substr(0, std::min(cause.find("; last read"), cause.find(" parsing '")));
    return false;
  }

  std::size_t offset = 0;
  std::string cause;
};

// `text` starts with a quote. Returns the size of `text` if the string is not closed.
std::size_t get_string_size(std::string_view text) {
  for (std::size_t end = text.find('"', 1); end != std::string_view::npos;
       end = text.find('"', end + 1)) {
    const std::size_t backslash_count = end - 1 - text.find_last_not_of('\\', end - 1);
    if (backslash_count % 2 == 0) {
      return end + 1;
    }
  }
  return text.size();
}

bool is_json_delimiter(char character) {
  return is_json_space(character) || character == ',' || character == ':' || character == '[' ||
         character == ']' || character == '{' || character == '}' || character == '"' ||
         character == '/';
}

// The string, comment, bare word or single delimiter at the front of `text`, which is not empty.
std::string_view get_json_token(std::string_view text) {
  if (text.front() == '"') {
    return text.substr(0, get_string_size(text));
  }
  if (text.front() == '/') {
    return text.substr(0, std::max(get_comment_size(text), 1UZ));
  }
  const std::size_t word_size = std::ranges::find_if(text, is_json_delimiter) - text.begin();
  return text.substr(0, std::max(word_size, 1UZ));
}

}  // namespace

std::size_t get_comment_size(std::string_view text) {
  if (text.starts_with("//")) {
    return text.find_first_of("\r\n");
  }
  if (text.starts_with("/*")) {
    const std::size_t end = text.find("*/", 2);
    return end == std::string_view::npos ? end : end + 2;
  }
  return text == "/" ? std::string_view::npos : 0;
}

bool is_json_blank(std::string_view text) {
  while (!text.empty()) {
    const std::size_t size = is_json_space(text.front()) ? 1 : get_comment_size(text);
    if (size == 0) {
      return false;
    }
    text.remove_prefix(std::min(size, text.size()));
  }
  return true;
}

Extent find_extent(std::string_view text, std::size_t max_depth) {
  std::size_t depth = 0;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const char character = text[index];
    if (character == '"') {
      for (++index; index < text.size() && text[index] != '"'; ++index) {
        if (text[index] == '\n') {
          return {index + 1};
        }
        index += text[index] == '\\' ? 1 : 0;
      }
      if (depth == 0 && index < text.size()) {
        return {index + 1};
      }
    } else if (character == '[' || character == '{') {
      if (++depth > max_depth) {
        return {index, Extent::End::kTooDeep};
      }
    } else if (depth == 0) {
      if (is_json_delimiter(character)) {
        return {std::max(index, 1UZ)};
      }
    } else if (character == '/') {
      index += get_json_token(text.substr(index)).size() - 1;
    } else if ((character == ']' || character == '}') && --depth == 0) {
      return {index + 1};
    }
  }
  return {text.size(), Extent::End::kTruncated};
}

std::string normalize_json(std::string_view text) {
  std::string result(text);
  const auto replace_by_spaces = [&](std::size_t offset, std::size_t size) {
    std::ranges::replace_if(
        std::span(result).subspan(offset, size), [](char character) { return character != '\n'; },
        ' ');
  };
  bool follows_value = false;
  // The offset of the previous token if that is a comma after a value.
  std::size_t comma_offset = std::string_view::npos;
  std::string_view token;
  for (std::size_t offset = 0; offset < text.size(); offset += token.size()) {
    token = get_json_token(text.substr(offset));
    if (is_json_space(token.front())) {
      continue;
    }
    if (token.starts_with("//") ||
        (token.starts_with("/*") && get_comment_size(token) == token.size())) {
      replace_by_spaces(offset, token.size());
      continue;
    }
    if (token == "NaN" || token == "Infinity" || token == "-Infinity") {
      replace_by_spaces(offset, token.size());
      result.replace(offset, 3, "0.0");
    } else if ((token == "]" || token == "}") && comma_offset != std::string_view::npos) {
      replace_by_spaces(comma_offset, 1);
    }
    comma_offset = token == "," && follows_value ? offset : std::string_view::npos;
    follows_value = !std::string_view(",:[{").contains(token.front());
  }
  return result;
}

JsonError find_syntax_error(std::string_view text) {
  SyntaxErrorFinder finder;
  finder.offset = text.size();
  Json::sax_parse(normalize_json(text), &finder);
  return {.offset = finder.offset, .cause = std::move(finder.cause)};
}

std::string_view NumberScanner::read_number() {
  while (!rest_.empty()) {
    const char first = rest_.front();
    const bool is_number =
        (first >= '0' && first <= '9') || first == '-' || first == 'N' || first == 'I';
    // true, false and null hold none of those characters, so they are skipped byte by byte.
    const std::string_view token =
        is_number || first == '"' || first == '/' ? get_json_token(rest_) : rest_.substr(0, 1);
    rest_.remove_prefix(token.size());
    if (is_number) {
      if (skip_count_ == 0) {
        return token;
      }
      --skip_count_;
    }
  }
  return {};
}

}  // namespace serbench::input
