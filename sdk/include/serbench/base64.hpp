#pragma once

#include <string_view>

#include "serbench/bytes.hpp"
#include "serbench/domain.hpp"

namespace serbench {

// For formats without bytes. The text is NUL-terminated and lives until the next call.
std::string_view to_base64(Bytes data);

void from_base64(std::string_view text, ByteString& out);

}  // namespace serbench
