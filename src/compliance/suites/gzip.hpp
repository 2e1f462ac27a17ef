#pragma once

#include <string>

#include "support/files.hpp"

namespace serbench {

// Throws InputError.
std::string read_gzip_file(const fs::path& file);

}  // namespace serbench
