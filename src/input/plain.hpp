// Plain values are what a reader returns, before a type is inferred. Every map key is a string, and
// a scalar may have an annotation (annotated_scalar.hpp).
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "serbench/value.hpp"

namespace serbench::input {

// The kinds of value that JSON distinguishes. A union has at most one alternative of each kind.
enum class ValueKind : std::uint8_t { kNull, kBool, kNumber, kText, kList, kObject };
inline constexpr std::size_t kValueKindCount = 6;

ValueKind get_value_kind(const Value& value);

// For messages, as in "a list".
std::string_view describe_value_kind(ValueKind form);

// True for an object or a list that contains only scalars.
bool is_flat(const Value& value);

// A value's weight is an upper bound on its wire-encoded size in bytes. Every value weighs at least
// this much, so that a limit on weight also limits memory.
inline constexpr std::size_t kMinWeight = 9;

constexpr std::size_t compute_text_weight(std::size_t length) {
  return length < 4 ? kMinWeight : length + 5;
}

std::size_t compute_value_weight(const Value& value);

// Returns nothing if no double equals `number` exactly.
std::optional<double> to_exact_double(const Value& number);

// Parses decimal digits with an optional minus sign into an int64, a uint64 or a BigInt, whichever
// fits first.
Value parse_integer(std::string_view digits);

// Accepts the standard and the URL alphabet. Returns nothing if `text` is not Base64.
std::optional<std::string> decode_base64(std::string_view text);

// Keeps the last value of each duplicate key, at any depth. Returns the number of values dropped.
std::size_t remove_duplicate_keys(Value& value);

}  // namespace serbench::input
