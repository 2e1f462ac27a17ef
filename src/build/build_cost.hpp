// Estimated compile times, to order builds and to tell the user how long they will take.
#pragma once

#include "build/build.hpp"

namespace serbench {

// The CPU time of a fixed workload here, divided by its time on the reference machine, an Intel
// Xeon with AVX-512. The manifests' `build_seconds` are the reference machine's. Measured at the
// first call.
double get_machine_slowdown();

// On one core of this machine, from the manifest's `build_seconds`. Nearly 0 if it is built.
double estimate_build_seconds(const Build& build);

}  // namespace serbench
