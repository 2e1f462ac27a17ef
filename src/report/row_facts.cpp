#include "report/row_facts.hpp"

#include <algorithm>

namespace serbench {

std::optional<bool> get_utf8_validation(std::span<const Result* const> results) {
  std::optional<bool> validates;
  for (const Result* result : results) {
    if (const std::optional<bool> measured = result->outcome->validates_utf8) {
      validates = validates.value_or(true) && *measured;
    }
  }
  return validates;
}

double get_compressed_size(const Result& result, const CompressionResult& compression) {
  return compression.ratio * result.children.front().figures.size;
}

std::optional<Compression> get_compression(std::span<const Result* const> results,
                                           const std::string& codec) {
  const auto has_codec = [&](const Result* result) {
    return result->outcome->compression.contains(codec);
  };
  if (!std::ranges::all_of(results, has_codec)) {
    return {};
  }
  const auto average = [&](auto get_figure) {
    const auto get_estimate = [&](const Result& result) {
      return Estimate{get_figure(result, result.outcome->compression.at(codec))};
    };
    return average_per_instance(results, get_estimate).value;
  };
  return Compression{
      .size_bytes = average(get_compressed_size),
      .compress_ns = average([](auto& /*result*/, auto& figures) { return figures.compress_ns; }),
      .decompress_ns =
          average([](auto& /*result*/, auto& figures) { return figures.decompress_ns; })};
}

}  // namespace serbench
