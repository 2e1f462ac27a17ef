#pragma once

#include <cstdint>

namespace serbench {

// What a node of a self-describing format holds. kOther is whatever has no counterpart in a data
// type: a date, a tag, an integer beyond 64 bits.
enum class Kind : std::uint8_t {
  kNull,
  kBool,
  kInt,
  kUint,
  kFloat,
  kString,
  kBytes,
  kList,
  kMap,
  kOther
};

}  // namespace serbench
