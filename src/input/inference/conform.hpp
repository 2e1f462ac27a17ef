// Checks a plain value against a type, and converts it to an instance of that type.
#pragma once

#include <string_view>

#include "model/schema.hpp"
#include "serbench/value.hpp"

namespace serbench {

// The result is in the form that generate() returns. `bytes` accepts Base64 text, and `string`
// accepts a number's decimal text or UTF-8 bytes. A mismatch throws an InputError that starts with
// `location`, such as "a.ndjson:12", and names the path but never the value.
Value conform(Value plain, const Type& type, std::string_view location);

}  // namespace serbench
