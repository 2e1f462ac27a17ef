// Sizes the timing windows of an operation from its estimated time.
#pragma once

#include <map>
#include <string>

#include "catalog/config.hpp"
#include "protocol/launch.hpp"

namespace serbench {

// Nanoseconds per call, by the operation's name.
using CallEstimates = std::map<std::string, double>;

CallEstimates get_call_estimates(const BenchmarkResult& result);

// Raises both to the slower estimate of each operation, so that two builds of a row time the same
// instances in the same windows.
void match_call_estimates(CallEstimates& first, CallEstimates& second);

// Returns how many calls of `call_ns` fit in `budget_ns`, from 1 to `max_count`.
std::size_t clamp_call_count(double budget_ns, double call_ns, std::size_t max_count);

struct Calibration {
  // How many of the pool's first inputs make a pass.
  std::size_t input_count = 1;
  WindowPlan plan;
};

Calibration calibrate_windows(double call_ns, std::size_t pool_size, const Sampling& sampling);

}  // namespace serbench
