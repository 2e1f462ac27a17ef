#pragma once

#include <functional>
#include <string_view>

#include "model/benchmark_result.hpp"

namespace serbench {

// Returns the stored result for `key`, or else that of `compute`. A crash or a timeout is not
// stored, nor a result with private detail. Results of another build of the core are not used.
BenchmarkResult get_cached_result(std::string_view key,
                                  const std::function<BenchmarkResult()>& compute);

}  // namespace serbench
