// A run's raw results on disk. docs/results.md describes the files.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "results/run_description.hpp"

namespace serbench {

// One line of samples.csv. Times are nanoseconds per call.
struct Sample {
  struct Times {
    double fastest = 0;
    double median = 0;
  };

  BenchmarkKey key;
  RouteId route;
  std::string version;
  std::string stream_mode;
  std::size_t repetitions = 0;
  std::size_t repetition = 0;
  Times write;
  Times read;
  double size = 0;
  // The index of the launch in the run, and of the row in the cell's shuffled order.
  std::size_t launch = 0;
  std::size_t order = 0;
};

struct Destination {
  // By default, a new subdirectory of the logs, named after the current time.
  std::optional<fs::path> directory;
  // The directory may hold an interrupted run.
  bool resume = false;
};

// An exclusively locked directory. It must be empty unless the destination is to be resumed.
class RunDirectory {
 public:
  explicit RunDirectory(const Destination& destination);
  RunDirectory(const RunDirectory&) = delete;
  RunDirectory& operator=(const RunDirectory&) = delete;
  // Removes the directory if this object created it and it is still empty.
  ~RunDirectory();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
  bool was_created_ = false;
  std::optional<FileLock> lock_;
};

// A line of samples.csv, without its measurements.
struct SampleKey {
  BenchmarkKey key;
  std::size_t repetition = 0;
  std::string route;
  std::size_t launch = 0;
};

std::vector<SampleKey> read_sample_keys(const fs::path& directory);

class RunWriter {
 public:
  explicit RunWriter(const Destination& destination);
  RunWriter(const RunWriter&) = delete;
  RunWriter& operator=(const RunWriter&) = delete;
  // Removes its files again if the run never began.
  ~RunWriter();

  const fs::path& directory() const { return directory_.path(); }
  bool has_begun() const { return fs::exists(directory() / "run.json"); }

  // Writes run.json.
  void begin(RunDescription description) const;
  void record_result(const BenchmarkKey& key, const BenchmarkResult& result) const;
  // These two update a result that has been recorded.
  void record_failure(const BenchmarkKey& key, const Failure& failure) const;
  void record_measurements(const BenchmarkKey& key, const BenchmarkResult& measurements) const;
  // Skips the samples that load_progress found.
  void record_samples(std::span<const Sample> samples);

  // Prepares to resume: truncates incomplete last lines and reads which samples are stored.
  void load_progress();
  bool has_repetition(const BenchmarkKey& key, std::size_t repetition) const;

  std::size_t allocate_launch_index() { return launch_count_++; }

 private:
  using Repetition = std::pair<BenchmarkKey, std::size_t>;

  void append_outcome(const BenchmarkKey& key, Json patch) const;

  RunDirectory directory_;
  // The keys of the routes that samples.csv had when the run was resumed.
  std::map<Repetition, std::set<std::string>> stored_routes_;
  // The last stored repetition may lack samples or side passes, so it is timed again.
  std::optional<Repetition> last_repetition_;
  // False for a resumed run whose header lacks the column.
  bool has_parameters_column_ = true;
  std::size_t launch_count_ = 0;
};

// The fastest window of each repetition, without the warm-up repetition.
struct Series {
  std::vector<double> write;
  std::vector<double> read;
  // The number of consecutive repetitions from each launch.
  std::vector<std::size_t> launch_sizes;
};

struct StoredEntry {
  // Indices into the description's `rows` and `cells`.
  std::size_t row_index = 0;
  std::size_t cell_index = 0;
  BenchmarkResult result;
  // By the route's key.
  std::map<std::string, Series> series;
};

struct StoredRun {
  fs::path directory;
  RunDescription description;
  // run.json without `sources`, and not migrated. The report writers copy it to their output.
  Json description_json;
  std::map<BenchmarkKey, StoredEntry> entries;
};

// Ignores a last line without a newline, which a killed run may leave. Throws InputError with the
// file, line and key if the run is damaged.
StoredRun load_run(const fs::path& directory);

// The run directories in the logs.
std::vector<fs::path> list_stored_runs();

fs::path find_latest_run();

// Returns the local time as 2027-01-02-093000.
std::string format_current_time();

}  // namespace serbench
