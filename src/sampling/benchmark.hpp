// The values that pass from one stage of a run to the next.
#pragma once

#include <optional>

#include "datasets/pool.hpp"
#include "model/benchmark_key.hpp"
#include "model/benchmark_result.hpp"
#include "protocol/launch.hpp"

namespace serbench {

// One type at one batch size, with its inputs.
struct Cell {
  const DataType* type = nullptr;
  std::size_t n = 1;
  Pool pool;
  // How many of the pool's last inputs are variants (datasets/variants.hpp).
  std::size_t variant_count = 0;

  // Sizes and compression are measured on this many of the pool's first inputs.
  std::size_t get_original_count() const { return pool.inputs.size() - variant_count; }
};

// One row in one cell.
struct Benchmark {
  BenchmarkKey key;
  const RowSpec* row = nullptr;
  const Cell* cell = nullptr;
  bool with_streams = false;
  // Set if the manifest already shows that the row cannot run the cell.
  std::optional<Failure> failure;
};

// A benchmark with its build and the results of its checks.
struct ValidatedBenchmark {
  BenchmarkKey key;
  const Cell* cell = nullptr;
  // Has no `build` if the Benchmark had a failure.
  BuiltRow row;
  BenchmarkResult result;
};

}  // namespace serbench
