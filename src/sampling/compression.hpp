#pragma once

#include <span>
#include <string>

#include "model/benchmark_result.hpp"

namespace serbench {

// Compresses each payload alone, as a link would, with zstd and gzip at their default levels.
// Returns the results by codec name.
std::map<std::string, CompressionResult> measure_compression(std::span<const std::string> payloads);

}  // namespace serbench
