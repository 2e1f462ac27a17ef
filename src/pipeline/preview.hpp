// What a user sees before the builds of a run have finished.
#pragma once

#include "pipeline/build_set.hpp"
#include "pipeline/run.hpp"
#include "pipeline/time_estimate.hpp"

namespace serbench {

// Prints to standard error what was inferred from the user's file, if the run has one.
void print_inference_notes(const RunPlan& plan);

// Builds the most used libraries, times them once, and calls `show` with a temporary run
// directory. The run reuses those builds and their fidelity checks. Returns false, having done
// nothing, if the final table would follow soon anyway.
bool show_provisional_table(const RunPlan& plan, BuildSet& builds, const TimeEstimate& estimate,
                            const ShowRun& show);

}  // namespace serbench
