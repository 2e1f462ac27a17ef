#include "report/parent.hpp"

#include <cmath>

namespace serbench {
namespace {

bool is_base64_of(const Child& text, const Child& raw) {
  // Padding and line breaks move the ratio a little.
  constexpr double kTolerance = 0.03;
  return std::abs((raw.figures.size / text.figures.size) - 0.75) <= kTolerance;
}

Estimate average_pair(const Estimate& first, const Estimate& second) {
  return scale_estimate(sum(first, second), 0.5);
}

}  // namespace

void derive_parent(Result& result) {
  const Child& bytes = result.children.front();
  const Child& stream = result.children.back();
  if (&stream != &bytes && stream.figures.size == bytes.figures.size) {
    result.io = kAverageIo;
    result.figures = {.write = average_pair(bytes.figures.write, stream.figures.write),
                      .read = average_pair(bytes.figures.read, stream.figures.read),
                      .total = average_pair(bytes.figures.total, stream.figures.total),
                      .size = bytes.figures.size};
    return;
  }
  const Child& selected = is_base64_of(bytes, stream) ? stream : bytes;
  result.io = selected.io;
  result.figures = selected.figures;
}

std::map<std::string, std::vector<std::string>> derive_stream_opt_in(
    std::span<const Result> results) {
  constexpr std::size_t kBatchSize = 100;
  constexpr double kMinDifference = 0.1;
  std::map<std::pair<std::string, std::string>, std::vector<Estimate>> ratios;
  for (const Result& result : results) {
    if (result.children.size() == 2 && result.key.batch_size == kBatchSize &&
        result.scope == kLibraryScope && result.get_facts().stream_mode != "adapted") {
      ratios[{result.key.language, result.key.serializer}].push_back(
          ratio(result.children.back().figures.total, result.children.front().figures.total));
    }
  }
  std::map<std::string, std::vector<std::string>> opt_in_rows;
  for (const auto& [row, cells] : ratios) {
    const Estimate overall = geometric_mean(cells);
    if (!overall.interval) {
      continue;
    }
    std::vector<std::string>& names = opt_in_rows[row.first];
    if (std::abs(overall.value - 1) > kMinDifference &&
        (overall.interval->low > 1 || overall.interval->high < 1)) {
      names.push_back(row.second);
    }
  }
  return opt_in_rows;
}

}  // namespace serbench
