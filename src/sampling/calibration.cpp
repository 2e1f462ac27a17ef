#include "sampling/calibration.hpp"

#include <algorithm>
#include <cmath>

namespace serbench {

CallEstimates get_call_estimates(const BenchmarkResult& result) {
  CallEstimates estimates;
  for (const RouteResult& route : result.routes) {
    for (const Direction direction : kDirections) {
      estimates[OperationId{route.route, direction}.get_name()] =
          route.get_operation(direction).estimated_ns;
    }
  }
  return estimates;
}

void match_call_estimates(CallEstimates& first, CallEstimates& second) {
  for (auto& [name, call_ns] : first) {
    if (const auto other = second.find(name); other != second.end()) {
      call_ns = other->second = std::max(call_ns, other->second);
    }
  }
}

std::size_t clamp_call_count(double budget_ns, double call_ns, std::size_t max_count) {
  return std::clamp<std::size_t>(static_cast<std::size_t>(budget_ns / call_ns), 1, max_count);
}

Calibration calibrate_windows(double call_ns, std::size_t pool_size, const Sampling& sampling) {
  const std::size_t input_count = clamp_call_count(sampling.pass_ns, call_ns, pool_size);
  const double pass_ns = call_ns * static_cast<double>(input_count);
  const double passes = std::ceil(sampling.window_ns / pass_ns);
  return {.input_count = input_count,
          .plan = {.passes = static_cast<std::size_t>(passes),
                   .windows = clamp_call_count(sampling.operation_ns, passes * pass_ns,
                                               sampling.windows)}};
}

}  // namespace serbench
