#pragma once

#include <fmt/format.h>
#include <xxhash.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace serbench {

// Stable across platforms, because seeds and cache keys are derived from it.
inline std::uint64_t hash(std::string_view content, std::uint64_t seed = 0) {
  return XXH3_64bits_withSeed(content.data(), content.size(), seed);
}

inline std::string fingerprint(std::string_view content) {
  return fmt::format("{:016x}", hash(content));
}

}  // namespace serbench
