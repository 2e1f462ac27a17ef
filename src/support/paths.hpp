// Standard directories. The launcher sets SERBENCH_ROOT, _TOOLS, _CACHE, _LOGS and _DASHBOARD.
#pragma once

#include "support/files.hpp"

namespace serbench::paths {

// Holds config/, runners/, sdk/ and types/.
fs::path root();
// Holds the toolchain and the libraries.
fs::path tools();
fs::path cache();
fs::path logs();
// Holds the built page of the dashboard.
fs::path dashboard();

}  // namespace serbench::paths
