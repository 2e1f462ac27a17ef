// Variants of a user's instances, for a pool that would otherwise replay a few inputs.
// docs/own-data.md describes what a variant changes and what it preserves.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "datasets/pool.hpp"

namespace serbench {

// `pool` is the result of pool_of(type, n, instances, limits). If it has one input or fewer than 64
// instances, appends the same number of variants of each instance, as many as `limits` allow.
// The original inputs stay first. Returns the number of inputs appended.
std::size_t append_variants(Pool& pool, const DataType& type, std::size_t n,
                            std::span<const std::string> instances, PoolLimits limits,
                            std::uint64_t seed);

}  // namespace serbench
