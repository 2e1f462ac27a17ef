// The rankings of one or more run directories. Every table and chart is computed from these.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "report/filter.hpp"
#include "report/merge.hpp"
#include "results/completeness.hpp"
#include "results/key_format.hpp"
#include "support/names.hpp"

namespace serbench {

// Times are in nanoseconds, and the size in bytes.
struct Figures {
  Estimate write;
  Estimate read;
  Estimate total;
  double size = 0;
};

// One I/O mode of a row in a cell.
struct Child {
  std::string io;
  Figures figures;
  Series series;
  // Holds the percentiles and allocations.
  const RouteResult* route = nullptr;
};

struct Rank {
  std::size_t rank = 0;
  // The time over the fastest time in the ranking.
  Estimate ratio;
};

// For a large payload, in GB of payload per second.
struct Throughput {
  // Over the write and the read; over the write alone where only a part is read.
  double row = 0;
  double memcpy = 0;
};

// The `io` of a parent row whose figures are the mean of its two children.
inline constexpr std::string_view kAverageIo = "avg";

// A parent row: one serializer in one cell and scope.
struct Result {
  BenchmarkKey key;
  std::string scope;
  const RowDescription* row = nullptr;
  const CellDescription* cell = nullptr;
  const BenchmarkResult* outcome = nullptr;
  // Differs from the outcome's if this scope has no samples.
  Status status = Status::kOk;
  std::string reason;

  // The remaining members are set only if the status is ok. The bytes child is the first.
  std::vector<Child> children;
  // kBytesIo, kStreamIo or kAverageIo.
  std::string io;
  Figures figures;
  // The same row's total in the other scope, if that was measured.
  std::optional<Estimate> other_total;
  Rank in_standard;
  Rank overall;
  std::optional<Throughput> throughput;

  bool is_ok() const { return status == Status::kOk; }
  // Returns default facts for a row that was never launched.
  const RowFacts& get_facts() const;
  // Whether its type is never averaged with another: a user's type, or one that requests it.
  bool is_ranked_alone() const { return cell->data_set == "custom" || is_ranked_at_largest_n(); }
  bool is_ranked_at_largest_n() const { return cell->is_ranked_alone; }
};

// Geometric means per instance, over cells that have the same parameters.
struct Summary {
  // One row's record in the table.
  struct Line {
    // One for each cell.
    std::vector<const Result*> results;
    Figures figures;
    std::optional<Estimate> other_total;
    Rank overall;

    bool is_baseline() const { return results.front()->row->is_baseline; }
  };

  std::string language;
  std::string data_set;
  // Set if the summary is of one type that is ranked alone.
  std::string type;
  Parameters parameters;
  std::string scope;
  std::vector<CellKey> cells;
  // Fastest first.
  std::vector<Line> lines;
  // Rows that are ok in some of the cells but not in all.
  std::vector<std::string> partial;
};

// Whether a summary may average over several N. Compression depends on N, so it may not.
enum class BatchSizes : std::uint8_t { kAveraged, kSeparate };

// Not movable, because its results point into its runs.
class Report {
 public:
  // Several runs merge if they agree on the CPU and data of each cell that they share.
  explicit Report(const std::vector<fs::path>& directories, SameCpu same_cpu = SameCpu::kForAllRows,
                  const ReportFilter& filter = {});
  Report(const Report&) = delete;
  Report& operator=(const Report&) = delete;
  ~Report() = default;

  const std::vector<StoredRun>& runs() const { return runs_; }
  // Sorted by language, cell, scope and then total time.
  const std::vector<Result>& results() const { return results_; }
  // Determined before the filter is applied.
  const std::vector<IncompleteRun>& incomplete_runs() const { return incomplete_runs_; }
  // See MergedRuns.
  const std::vector<double>& interval_widths() const { return interval_widths_; }

  // Calls make_summaries with all results that are ok.
  std::vector<Summary> summarize(BatchSizes batch_sizes) const;
  // Returns the end-to-end scope, unless no row has a time in it.
  std::string_view get_default_scope() const;
  bool has_faults() const;

 private:
  std::vector<StoredRun> runs_;
  std::vector<Result> results_;
  std::vector<IncompleteRun> incomplete_runs_;
  std::vector<double> interval_widths_;
};

// A time to rank. A baseline is not a library and displaces none: it has the rank of the next
// slower library.
struct RankedTime {
  Estimate time;
  bool is_baseline = false;
};

std::vector<std::size_t> rank_times(std::span<const RankedTime> times,
                                    const EstimateOrder& is_less = significantly_less);
// Returns the ranks with the ratios to the fastest time.
std::vector<Rank> rank_with_ratios(std::span<const RankedTime> times);

// Covers the cells that most of the rows have. `results` share a language, parameters and a scope.
Summary make_summary(std::span<const Result* const> results);

// Returns a summary for each language, data set, set of parameters and scope, and for each type
// that is ranked alone. Cells that too few of the rows have get a further summary. `results` are
// ok, and in the order of a report's.
std::vector<Summary> make_summaries(std::span<const Result* const> results, BatchSizes batch_sizes);

// These return geometric means over one row's results, each divided by its N.
Estimate average_per_instance(std::span<const Result* const> results,
                              const std::function<Estimate(const Result&)>& get_estimate);
Figures average_figures(std::span<const Result* const> results,
                        const std::function<Figures(const Result&)>& get_figures);

// Returns one cell's figures, per call, with the rank across all standards.
Summary::Line make_line(const Result& result);

using Measure = Estimate (*)(const Summary::Line&);

// Returns the libraries that have rank 1 by `measure`, best first.
std::vector<const Summary::Line*> find_leaders(std::vector<const Summary::Line*> lines,
                                               Measure measure);

}  // namespace serbench
