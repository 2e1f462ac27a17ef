// Between the domain and a user's .proto file, whose enums may have any numbers and whose maps may
// have keys that are not text.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <string>
#include <utility>

#include "serbench/errors.hpp"

namespace serbench {

// `kNumbers` are those of an enum's symbols, in unsigned order. With none, a value is its number.
template <class Domain, std::int32_t... kNumbers>
struct Numbering {
  static constexpr std::array<std::uint32_t, sizeof...(kNumbers)> kTable{
      static_cast<std::uint32_t>(kNumbers)...};

  template <class Number>
  static Number number(Domain value) {
    if constexpr (kTable.empty()) {
      return static_cast<Number>(value);
    } else {
      return static_cast<Number>(
          static_cast<std::int32_t>(kTable[static_cast<std::size_t>(value)]));
    }
  }

  static Domain value(auto number) {
    if constexpr (kTable.empty()) {
      return static_cast<Domain>(number);
    } else {
      const auto bits = static_cast<std::uint32_t>(number);
      const auto* found = std::ranges::lower_bound(kTable, bits);
      if (found == kTable.end() || *found != bits) {
        mismatch("a number that has no symbol in", "an enum");
      }
      return static_cast<Domain>(found - kTable.begin());
    }
  }
};

template <class Key>
decltype(auto) key_from(const std::string& text) {
  if constexpr (std::same_as<Key, bool>) {
    return text == "true";
  } else if constexpr (std::integral<Key>) {
    Key key = 0;
    std::from_chars(text.data(), text.data() + text.size(), key);
    return key;
  } else {
    return text;
  }
}

template <class Key>
decltype(auto) key_text(Key&& key) {
  if constexpr (std::same_as<std::remove_cvref_t<Key>, bool>) {
    return std::string(key ? "true" : "false");
  } else if constexpr (std::integral<std::remove_cvref_t<Key>>) {
    return std::to_string(key);
  } else {
    return std::forward<Key>(key);
  }
}

}  // namespace serbench
