// The core's own CBOR decoder, for bytes whose meaning must not depend on a library under test.
#pragma once

#include <string_view>

#include "serbench/value.hpp"

namespace serbench {

// One data item. Every tag is left as "cbor" [number, content]. Throws InputError.
Value read_cbor(std::string_view input);

// The value of a big-endian magnitude n, or of -1 - n.
Value cbor_integer(std::string_view magnitude, bool negative);

}  // namespace serbench
