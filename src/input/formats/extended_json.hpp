// MongoDB Extended JSON: canonical and relaxed, and the dates and binaries of version 1.
#pragma once

#include <optional>

#include "serbench/value.hpp"

namespace serbench::input {

// The annotated scalar that a type wrapper such as {"$numberLong": "7"} stands for. Returns nothing
// for any other value, including a malformed wrapper.
std::optional<Value> decode_type_wrapper(const Value& value);

// Replaces every type wrapper inside `container`, at any depth.
void decode_type_wrappers(Value& container);

}  // namespace serbench::input
