// What changed between two runs. docs/comparing.md gives the rules.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "report/page.hpp"
#include "report/report.hpp"

namespace serbench {

// One measure of one route of a row in a cell.
struct Change {
  enum class Verdict : std::uint8_t { kWorse, kInconclusive, kBetter, kSame };
  enum class Metric : std::uint8_t { kWrite, kRead, kSize };

  BenchmarkKey key;
  RouteId route;
  Metric metric = Metric::kWrite;
  double before = 0;
  double after = 0;
  // After over before. The interval is corrected for the number of times that are compared.
  Estimate ratio;
  Verdict verdict = Verdict::kSame;

  const char* get_metric_name() const {
    return std::array{"write", "read", "size"}.at(std::to_underlying(metric));
  }
};

struct Comparison {
  // A row in a cell that cannot be compared.
  struct Exclusion {
    BenchmarkKey key;
    std::string reason;
  };

  // A fraction.
  double threshold = 0;
  bool interleaved = false;
  // The worst verdict first, and then the largest ratio.
  std::vector<Change> changes;
  std::vector<Exclusion> no_longer_ok;
  std::vector<Exclusion> not_compared;

  bool has_regression() const;
};

// Throws InputError if it cannot judge: the runs differ in machine or data, share no measurement,
// one is unfinished, or there are too few launches for intervals and nothing else fails.
Comparison compare_runs(const Report& before, const Report& after, double threshold);

Json encode_comparison(const Comparison& comparison);
std::string format_comparison_page(const Comparison& comparison, Page::Style style);

}  // namespace serbench
