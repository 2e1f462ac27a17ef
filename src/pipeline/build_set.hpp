#pragma once

#include <map>
#include <span>
#include <tuple>
#include <vector>

#include "pipeline/run_plan.hpp"

namespace serbench {

// The runner builds that a command needs. Rows of one runner share a build.
class BuildSet {
 public:
  // Adds the builds of `benchmarks`, but builds nothing. `datasets` must outlive the set.
  BuildSet(const Datasets& datasets, const RunnerLimits& limits,
           std::span<const Benchmark> benchmarks);
  BuildSet(const BuildSet&) = delete;
  BuildSet& operator=(const BuildSet&) = delete;
  ~BuildSet() = default;

  // Adds the row's build if it is new. The result points into this set.
  BuiltRow add_row(const RowSpec& row, const DataType& type);

  std::vector<const Build*> get_builds() const;

  // Builds what has been added and not yet built: everything, or only `runners` if not empty.
  void build_runners(std::span<const Runner* const> runners = {});

  // Returns the benchmarks with their builds. One whose build failed is unavailable.
  std::vector<ValidatedBenchmark> attach_builds(std::span<const Benchmark> benchmarks);

 private:
  Build& get_build(const Runner& runner, const DataType& type);

  const Datasets* datasets_;
  RunnerLimits limits_;
  // By runner, data set and, for a runner that is built per type, type name.
  std::map<std::tuple<const Runner*, std::string, std::string>, Build> builds_;
};

}  // namespace serbench
