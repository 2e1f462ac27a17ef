#pragma once

#include "datasets/pool.hpp"
#include "protocol/launch.hpp"

namespace serbench {

// Round-trips the whole pool on every route. Sets the result's `failure`, `facts` and `routes`.
// Sizes are means over the first `sized_count` inputs. The result is cached.
BenchmarkResult check_pool_fidelity(const BuiltRow& row, const Pool& pool, std::size_t sized_count);

}  // namespace serbench
