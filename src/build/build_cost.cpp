#include "build/build_cost.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "build/templates/shape.hpp"

namespace serbench {
namespace {

double get_thread_cpu_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + (static_cast<double>(now.tv_nsec) / 1e9);
}

// Scalar code with many branches, like a compiler's. It is the C library's, so the core's own
// optimisation level has no effect on it.
double time_calibration_workload() {
  constexpr int kConversionCount = 10'000;
  std::array<char, 32> text{};
  double value = 1;
  const double start = get_thread_cpu_seconds();
  for (int index = 0; index < kConversionCount; ++index) {
    std::snprintf(text.data(), text.size(), "%.17g", value * 1.0001);
    value = std::strtod(text.data(), nullptr);
  }
  return get_thread_cpu_seconds() - start;
}

}  // namespace

double get_machine_slowdown() {
  constexpr double kReferenceSeconds = 3.1e-3;
  static const double slowdown =
      std::min(time_calibration_workload(), time_calibration_workload()) / kReferenceSeconds;
  return slowdown;
}

double estimate_build_seconds(const Build& build) {
  constexpr double kUpToDate = 0.05;
  // Some of a type's code is inlined into its batch frame's again.
  constexpr double kWithBatch = 1.5;
  if (was_built(build)) {
    return kUpToDate;
  }
  const BuildSeconds& cost = build.runner->build_seconds;
  double seconds = cost.fixed;
  for (const DataType* type : build.types) {
    const double copies = std::ranges::max(type->counts) > 1 ? kWithBatch : 1;
    seconds +=
        cost.per_type + (cost.per_field * copies * static_cast<double>(count_fields(type->root)));
  }
  return seconds * get_machine_slowdown();
}

}  // namespace serbench
