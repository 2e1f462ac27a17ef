// What the audit and the side passes measured of one row, over one or more of its cells.
#pragma once

#include "report/report.hpp"

namespace serbench {

// False if any cell accepted invalid UTF-8. Nothing if no cell measured it.
std::optional<bool> get_utf8_validation(std::span<const Result* const> results);

// Returns bytes per call.
double get_compressed_size(const Result& result, const CompressionResult& compression);

// Geometric means per instance.
struct Compression {
  double size_bytes = 0;
  double compress_ns = 0;
  double decompress_ns = 0;
};

// `results` must share one N, since compression depends on it. Nothing if a cell lacks the codec.
std::optional<Compression> get_compression(std::span<const Result* const> results,
                                           const std::string& codec);

}  // namespace serbench
