// The acceptance test of a runner's protocol. docs/adding-a-language.md describes each step.
#pragma once

#include "datasets/pool.hpp"
#include "protocol/launch.hpp"

namespace serbench {

// Sets the result's `failure`, and one of its `checks` for each step.
BenchmarkResult check_protocol(const BuiltRow& row, const Pool& pool);

}  // namespace serbench
