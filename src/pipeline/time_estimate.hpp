// Predicts how long a command takes on this machine, before any of its work is done.
#pragma once

#include "pipeline/build_set.hpp"

namespace serbench {

// In wall-clock seconds.
struct TimeEstimate {
  double set_up = 0;
  double builds = 0;
  double checks = 0;
  double timing = 0;

  double get_total() const { return set_up + builds + checks + timing; }
};

// For `run`, which reuses cached checks.
TimeEstimate estimate_run_time(const RunPlan& plan, const BuildSet& builds);

// For `audit`, which times nothing.
TimeEstimate estimate_audit_time(const RunPlan& plan, const BuildSet& builds);

// On standard error, unless the command is short.
void print_estimate(const TimeEstimate& estimate);

}  // namespace serbench
