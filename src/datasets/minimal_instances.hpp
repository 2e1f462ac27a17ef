#pragma once

#include "model/schema.hpp"

namespace serbench {

// Returns `type` with generator options for small random values. Instances generated from it
// contain nothing of the data that the type was inferred from.
Type make_small_value_type(Type type);

}  // namespace serbench
