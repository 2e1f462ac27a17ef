// For untyped readers of formats in which a later value of a key replaces an earlier one.
#pragma once

#include <algorithm>

#include "serbench/number.hpp"

namespace serbench {

// The member under `key`, added as `initial` if there is none. A map's keys are all strings, or
// all integers or booleans.
inline Value& member(Value::Map& map, const Value& key, Value initial = {}) {
  const auto found = std::ranges::find_if(map, [&](const auto& entry) {
    if (key.is<std::string>()) {
      return entry.first.text() == key.text();
    }
    return number_of<std::uint64_t>(entry.first) == number_of<std::uint64_t>(key);
  });
  return found != map.end() ? found->second : map.emplace_back(key, std::move(initial)).second;
}

}  // namespace serbench
