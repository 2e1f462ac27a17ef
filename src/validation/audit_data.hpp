// The inputs on which one type is audited.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "datasets/pool.hpp"

namespace serbench {

inline constexpr std::size_t kAuditBatchSize = 3;

// One launch encodes `writer_pool`. A second launch is prepared with `reader_pool`, and must decode
// the first one's payloads although it has never loaded their instances.
struct PoolPair {
  Pool writer_pool;
  Pool reader_pool;
  std::size_t batch_size = 1;
  bool is_user_data = false;
};

struct AuditData {
  // `user_instances` are distinct and wire-encoded. They are empty unless the run has --data.
  AuditData(DataType audited_type, std::uint64_t seed,
            std::span<const std::string> user_instances = {});

  // The type that the checks generate instances of.
  DataType type;
  bool has_user_data = false;
  // Pairs of the user's instances, if there are enough, and then pairs of generated ones. Each
  // group has single instances, and then batches if the type has a batch frame.
  std::vector<PoolPair> pool_pairs;
  std::string fingerprint;
};

}  // namespace serbench
