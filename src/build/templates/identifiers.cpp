#include "build/templates/identifiers.hpp"

#include <fmt/ranges.h>

#include <cctype>

#include "support/names.hpp"

namespace serbench {
namespace {

// The words of a name: ASCII letters, then any digits. A letter after a digit starts a new word,
// because some schema compilers capitalize it and others do not.
std::vector<std::string> split_words(std::string_view name) {
  constexpr std::size_t kMaxLength = 40;
  std::vector<std::string> words;
  bool in_word = false;
  for (const char character : to_lower(name.substr(0, kMaxLength))) {
    const bool alphabetic = character >= 'a' && character <= 'z';
    const bool digit = character >= '0' && character <= '9';
    if (alphabetic && (!in_word || std::isdigit(words.back().back()) != 0)) {
      words.emplace_back();
    }
    in_word = alphabetic || (digit && !words.empty());
    if (in_word) {
      words.back() += character;
    }
  }
  return words;
}

}  // namespace

std::string pascal(std::string_view name) {
  std::string joined;
  for (std::string& word : split_words(name)) {
    word.front() = static_cast<char>(std::toupper(word.front()));
    joined += word;
  }
  return joined;
}

Json identifiers(char prefix, std::size_t number, std::string_view name) {
  std::vector<std::string> words = split_words(name);
  words.insert(words.begin(), fmt::format("{}{}", prefix, number));
  return {{"name", name},
          {"ident", fmt::format("{}", fmt::join(words, "_"))},
          {"camel", words.front() + pascal(name)},
          {"pascal", pascal(words.front()) + pascal(name)}};
}

}  // namespace serbench
