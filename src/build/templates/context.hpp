#pragma once

#include <span>

#include "model/schema.hpp"
#include "support/json.hpp"

namespace serbench {

// What templates know of some data types: `roots`, `enums` and `messages`, each declared before
// its first use. docs/templates.md lists every key.
Json template_context(std::span<const DataType* const> types);

}  // namespace serbench
