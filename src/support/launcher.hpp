#pragma once

#include <cstdlib>
#include <string>

namespace serbench {

// As opposed to running from a checkout.
inline bool is_installed() { return std::getenv("SERBENCH_INSTALLED") != nullptr; }

// What the user types to start serbench, for the commands that it suggests.
inline std::string launcher_name() { return is_installed() ? "serbench" : "./serbench"; }

}  // namespace serbench
