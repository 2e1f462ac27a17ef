// Writes the lowered types in other notations than C++'s. docs/templates.md has the keys.
#pragma once

#include <map>
#include <string>

#include "support/json.hpp"

namespace serbench {

// Gives `type` to every message, root, field and element of a template's context.
void add_spellings(Json& context, const std::map<std::string, std::string>& spelling);

}  // namespace serbench
