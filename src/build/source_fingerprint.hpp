// Tells whether two builds of a runner, for different types or I/O modes, have the same inputs.
#pragma once

#include <string>

#include "build/build.hpp"

namespace serbench {

// Hashes the files of the runner and of its language, and every header that the compiler read,
// except generated ones. Ninja must have run in `build.directory`.
std::string compute_source_fingerprint(const Build& build);

}  // namespace serbench
