// The rows under measurement, and each way of timing them.
#pragma once

#include <map>
#include <optional>

#include "pipeline/build_set.hpp"
#include "report/report.hpp"

namespace serbench::bench {

struct Options {
  std::vector<std::string> rows;
  std::string type;
  std::size_t n = 1;
  std::size_t rounds = 0;
  std::optional<fs::path> config_file;
};

// A row's total in one run of serbench.
struct Total {
  Estimate time;
  Rank overall;
};

// One run of one method.
struct Trial {
  // The library scope's write and read time of each row, in the order of the rows' names.
  std::vector<double> times;
  double seconds_per_operation = 0;
  // By type and row. Only serbench gives them.
  std::map<std::string, std::map<std::string, Total>> totals;
};

// The built benchmarks of a RunSpec. Throws InputError if one did not build.
struct BuiltPlan {
  explicit BuiltPlan(const RunSpec& run_spec);

  RunPlan plan;
  BuildSet builds;
  std::vector<ValidatedBenchmark> benchmarks;
};

class Subjects {
 public:
  // Builds everything, and fills the cache of checks.
  explicit Subjects(Options options);
  Subjects(const Subjects&) = delete;
  Subjects& operator=(const Subjects&) = delete;
  ~Subjects();

  // `method` is "google" or "clock-pair".
  Trial time_with(const std::string& method);
  Trial time_with_serbench(const std::string& mode);

  // One row beside itself: on every suite type, as "ROW copy" and "ROW twin", which share a second
  // link of its object code; or slowed, on the one type.
  Trial time_copies(const std::string& row);
  Trial time_slowed(const std::string& row);

  // Nanoseconds a call, in the slower direction.
  double time_empty_adapter();

 private:
  RunSpec make_run_spec(std::vector<std::string> rows) const;
  Trial run_serbench(const std::string& mode, const std::vector<std::string>& rows,
                     std::vector<std::string> more);

  Options options_;
  fs::path directory_;
  std::map<std::string, fs::path> harnesses_;
  std::optional<BuiltPlan> harnessed_;
};

}  // namespace serbench::bench
