// Exact comparison of an input value with the result of its round trip.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "serbench/value.hpp"

namespace serbench {

struct Difference {
  // As in $.items[3].sku
  std::string path;
  // The same path as a list of indices and keys.
  Value::List steps;
  std::string expected;
  std::string observed;
  // The observed map lacks the last key of `path`.
  bool is_missing_key = false;

  std::string text() const;
};

// A reader without a schema cannot tell that the 1 in its input was written for 1.0.
enum class WholeFloats : std::uint8_t { kStayFloats, kMayBeIntegers };

// Floats compare by their bits. The order of a map does not count, nor whether numbers are packed.
std::optional<Difference> find_difference(const Value& expected, const Value& observed,
                                          WholeFloats floats = WholeFloats::kStayFloats);

// The same for wire-encoded values.
std::optional<Difference> find_wire_difference(std::string_view expected, std::string_view observed,
                                               WholeFloats floats = WholeFloats::kStayFloats);

// Formats a value as JSON, truncated if it is long.
std::string format_truncated(const Value& value);

// A copy without the items of long lists that `brief` would not print.
Value truncate_lists(const Value& value);

}  // namespace serbench
