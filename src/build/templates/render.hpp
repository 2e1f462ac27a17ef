#pragma once

#include <string>

#include "support/json.hpp"

namespace serbench {

// Renders an inja template. Besides inja's own functions it may call literal(text), a C string
// literal; json(value); and ninja(text), the text as a value in a Ninja file.
std::string render(const fs::path& template_file, const Json& context);

}  // namespace serbench
