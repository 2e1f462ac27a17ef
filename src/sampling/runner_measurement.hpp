#pragma once

#include <vector>

#include "datasets/random.hpp"
#include "results/run_directory.hpp"
#include "sampling/benchmark.hpp"
#include "sampling/calibration.hpp"

namespace serbench {

// Times one benchmark in one launch. Every method throws RunnerError, also for a wrong result.
class RunnerMeasurement {
 public:
  // Loads the benchmark's inputs into `launch`. Timing updates `estimates` for later launches.
  RunnerMeasurement(const ValidatedBenchmark& benchmark, CallEstimates& estimates, Launch& launch,
                    const Sampling& sampling);

  // Runs the operations in turn until their times are stable. Returns false if one reached
  // `warm_up_ms` first.
  bool warm_up();

  // Returns a sample for each route and scope. `prototype` has the members that they share.
  std::vector<Sample> time_routes(Sample prototype, Random& random);

  // Returns the per-call percentiles and the compression of the payloads.
  BenchmarkResult measure_latency_and_compression();

 private:
  const Pool& get_pool() const { return benchmark_->cell->pool; }
  double get_call_ns(const OperationId& operation) const;
  Calibration calibrate(const OperationId& operation) const;
  Sample::Times time_operation(const OperationId& operation, std::size_t repetition,
                               Random& random);
  void measure_percentiles(const OperationId& operation, OperationResult& result);

  const ValidatedBenchmark* benchmark_;
  CallEstimates* estimates_;
  // The estimates that size this launch's windows. Only warm-up changes them.
  CallEstimates launch_estimates_;
  Launch* launch_;
  const Sampling* sampling_;
  std::vector<OperationId> operations_;
};

}  // namespace serbench
