// The YAML 1.2 core schema.
#pragma once

#include <string_view>

#include "serbench/value.hpp"

namespace serbench::input {

// The value of an unquoted scalar. `keep_number_text` is passed to annotate_number.
Value resolve_yaml_scalar(std::string_view text, bool keep_number_text);

}  // namespace serbench::input
