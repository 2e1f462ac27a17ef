#pragma once

#include <string>
#include <string_view>

namespace serbench {

inline constexpr std::string_view kDefaultLanguage = "cpp";

// As the configuration and messages name a row: `python/orjson`, but plain `yyjson`.
inline std::string qualified_name(const std::string& language, const std::string& row) {
  return language == kDefaultLanguage ? row : language + "/" + row;
}

}  // namespace serbench
