// The ways in which a library may rightly report a date or time that a suite gives as text.
#pragma once

#include <string>

#include "serbench/value.hpp"

namespace serbench {

// RFC 3339 text, or a part of it, with no trailing zeros in the fraction and Z for a zero offset.
std::string canonical_time(std::string text);

// As written, in UTC, or as a timestamp. Throws InputError unless the text has an offset.
Value::List readings_of_instant(const std::string& text);

Value timestamp_value(std::int64_t seconds, std::int64_t nanoseconds);

}  // namespace serbench
