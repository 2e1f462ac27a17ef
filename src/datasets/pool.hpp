#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "model/schema.hpp"

namespace serbench {

struct PoolLimits {
  std::size_t instances = 0;
  // In the protocol's encoding, so that the pool is the same for every row.
  std::size_t bytes = 0;
};

// The distinct inputs of a cell. Any prefix has about the mean size of the whole.
struct Pool {
  // The name by which a runner knows the inputs' type.
  std::string root;
  // Wire-encoded: each is one instance, or a batch frame of N.
  std::vector<std::string> inputs;
  // The expected result for each input, if the type is read back in part.
  std::vector<std::string> parts;
  std::string fingerprint;

  const std::string& expected(std::size_t index) const {
    return (parts.empty() ? inputs : parts).at(index);
  }
};

// Generates a pool. It has at least two inputs, even if they exceed `limits`.
Pool make_pool(const DataType& type, std::size_t n, std::uint64_t seed, PoolLimits limits);

// Makes a pool from a prefix of the wire-encoded `instances`, of which there are at least `n`. None
// is used twice, so the pool may have only one input.
Pool make_pool_from(const DataType& type, std::size_t n, std::span<const std::string> instances,
                    PoolLimits limits);

}  // namespace serbench
