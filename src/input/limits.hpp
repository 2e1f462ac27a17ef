// The limits that docs/inference.md states.
#pragma once

#include <cstddef>
#include <cstdint>

namespace serbench::input {

inline constexpr std::size_t kMiB = std::size_t{1} << 20U;

inline constexpr std::size_t kMaxNesting = 256;
// The maximum amount of text that a reader buffers.
inline constexpr std::size_t kMaxPieceBytes = 256 * kMiB;
// A top-level list that is longer than this is assumed to be the file's only value.
inline constexpr std::size_t kLookaheadBytes = 8 * kMiB;

inline constexpr std::size_t kSampleBytes = 16 * kMiB;
inline constexpr std::size_t kSampleRecords = 200'000;
// A flat table is also benchmarked as a whole, so its sample may grow to kTableBytes until it has
// kTableRows rows.
inline constexpr std::size_t kTableRows = 10'000;
inline constexpr std::size_t kTableBytes = 24 * kMiB;

// The sample consists of the records with the lowest ranks. A rank is SplitMix64's output at
// `position`, so a reader can tell whether a record is sampled without decoding it.
constexpr std::uint64_t compute_sample_rank(std::uint64_t position, std::uint64_t seed) {
  std::uint64_t bits = (seed * 0xd1342543de82ef95) + ((position + 1) * 0x9e3779b97f4a7c15);
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31U);
}

}  // namespace serbench::input
