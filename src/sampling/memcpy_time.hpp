#pragma once

#include <cstddef>

namespace serbench {

// From this size on a payload's speed is also given in GB/s.
inline constexpr double kLargePayloadBytes = 256 << 10U;

// Nanoseconds for the fastest of a few copies of so many bytes, between buffers in use.
double measure_memcpy_time(std::size_t size);

}  // namespace serbench
