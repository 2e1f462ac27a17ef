// Pure functions of samples. docs/method.md gives the reasoning.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace serbench {

// A positive quantity, with its 95% interval if the samples were enough for one.
struct Estimate {
  struct Interval {
    double low = 0;
    double high = 0;
  };

  double value = 0;
  std::optional<Interval> interval;
};

// Interpolates linearly between order statistics. `fraction` is from 0 to 1.
double quantile(std::vector<double> samples, double fraction);

// The interval is a pair of order statistics, which assumes nothing of the distribution and needs
// six samples or more.
Estimate estimate_median(std::vector<double> samples);

// Samples of one launch are not independent, so each launch counts once, by its median.
// `launch_sizes` has the number of consecutive samples from each launch. With three to five
// launches, the interval is Student's t interval of the logarithms.
Estimate estimate_median(std::span<const double> samples,
                         std::span<const std::size_t> launch_sizes);

double mean(std::span<const double> samples);
// The sample standard deviation, or nothing for fewer than two samples.
std::optional<double> standard_deviation(std::span<const double> samples);

// The terms may be correlated, as a launch's write and read times are, so their intervals add.
Estimate sum(const Estimate& first, const Estimate& second);
Estimate scale_estimate(const Estimate& estimate, double factor);

// These assume independent arguments. A ratio's interval is never narrower than ±2%.
Estimate ratio(const Estimate& numerator, const Estimate& denominator);
Estimate geometric_mean(std::span<const Estimate> estimates);

// Widens the interval so that `count` such intervals hold together (Bonferroni), taking the error
// of the logarithm to be normal.
Estimate apply_bonferroni(const Estimate& estimate, std::size_t count);

// Whether the interval of the ratio lies wholly below 1. Without intervals, the plain order.
bool significantly_less(const Estimate& first, const Estimate& second);

using EstimateOrder = std::function<bool(const Estimate&, const Estimate&)>;

// Competition ranks (1, 1, 3) that never decrease with the value. In order of value, an estimate
// shares the current rank unless one that holds it `is_less`. Its own interval counts for no more
// than the median width of all, so that being noisy gains it no rank.
std::vector<std::size_t> compute_ranks(std::span<const Estimate> estimates,
                                       const EstimateOrder& is_less = significantly_less);

}  // namespace serbench
