// Inputs for the checks that compare times.
#pragma once

#include <optional>

#include "validation/checks.hpp"

namespace serbench {

// Whether the context's inputs are so large that a check should load as few as it can.
bool has_large_inputs(const CheckContext& context);
// Whether instances contain a random number or string. Otherwise generated instances repeat.
bool has_random_values(const Type& type);
// Whether `scale` changes the size of the inputs that `generate_timing_inputs` returns.
bool has_scalable_inputs(const CheckContext& context);

// Returns `count` new wire-encoded inputs of about equal size. `scale` is the number of instances
// in a batch, or for single instances the number of items in each outermost list.
Blobs generate_timing_inputs(CheckContext& context, std::size_t count,
                             std::optional<std::size_t> scale = {});

}  // namespace serbench
