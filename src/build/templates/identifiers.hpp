// From any text that a user's data has as a name to an identifier of generated code.
#pragma once

#include <string>
#include <string_view>

#include "support/json.hpp"

namespace serbench {

// Of the name's ASCII words. It may be empty.
std::string pascal(std::string_view name);

// `name`, and its `ident`, `camel` and `pascal` forms. A number in front makes any name unique, and
// never a keyword, in every spelling and language.
Json identifiers(char prefix, std::size_t number, std::string_view name);

}  // namespace serbench
