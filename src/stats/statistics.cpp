#include "stats/statistics.hpp"

#include <algorithm>
#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <map>
#include <numeric>

namespace serbench {
namespace {

constexpr double kTailProbability = 0.025;

// The error that all launches of a run share, such as code layout and load from other tenants. It
// does not show in their variance. bench/sampler.sh measures whether 2% covers it.
constexpr Estimate kSharedBias{.value = 1, .interval = Estimate::Interval{1 / 1.02, 1.02}};

// The one-based rank of the order statistic that bounds the median's 95% interval, or 0 if `count`
// is too small.
std::size_t compute_interval_rank(std::size_t count) {
  thread_local std::map<std::size_t, std::size_t> rank_by_count;
  if (rank_by_count.contains(count)) {
    return rank_by_count[count];
  }
  const boost::math::binomial below_median(static_cast<double>(count), 0.5);
  std::size_t rank = 0;
  for (double tail = pdf(below_median, 0); tail <= kTailProbability;) {
    tail += pdf(below_median, static_cast<double>(++rank));
  }
  rank_by_count[count] = rank;
  return rank;
}

// The product of the estimates, each raised to its power. On the log scale, the distances to the
// ends of the intervals add in quadrature (the method of variance estimates recovery).
class EstimateProduct {
 public:
  void multiply(const Estimate& factor, double power) {
    log_value_ += power * std::log(factor.value);
    has_interval_ = has_interval_ && factor.interval;
    if (factor.interval) {
      const double down = power * std::log(factor.value / factor.interval->low);
      const double up = power * std::log(factor.interval->high / factor.value);
      down_ = std::hypot(down_, power > 0 ? down : up);
      up_ = std::hypot(up_, power > 0 ? up : down);
    }
  }

  Estimate get_estimate() const {
    Estimate product{.value = std::exp(log_value_)};
    if (has_interval_) {
      product.interval = {.low = std::exp(log_value_ - down_), .high = std::exp(log_value_ + up_)};
    }
    return product;
  }

 private:
  double log_value_ = 0;
  double down_ = 0;
  double up_ = 0;
  bool has_interval_ = true;
};

double get_log_width(const Estimate& estimate) {
  return estimate.interval ? std::log(estimate.interval->high / estimate.interval->low) : 0;
}

// The lower median, so that of two estimates the noisier does not set it. Exact values are ignored.
double compute_median_log_width(std::span<const Estimate> estimates) {
  std::vector<double> widths;
  for (const Estimate& estimate : estimates) {
    if (const double width = get_log_width(estimate); width > 0) {
      widths.push_back(width);
    }
  }
  std::ranges::sort(widths);
  return widths.empty() ? 0 : widths[(widths.size() - 1) / 2];
}

// Multiplies the distance from the value to each end of the interval, on the log scale.
Estimate scale_interval(const Estimate& estimate, double factor) {
  const auto scale_end = [&](double end) {
    return estimate.value * std::pow(end / estimate.value, factor);
  };
  return {.value = estimate.value,
          .interval = estimate.interval.transform([&](Estimate::Interval interval) {
            return Estimate::Interval{.low = scale_end(interval.low),
                                      .high = scale_end(interval.high)};
          })};
}

}  // namespace

double quantile(std::vector<double> samples, double fraction) {
  std::ranges::sort(samples);
  const double position = fraction * static_cast<double>(samples.size() - 1);
  const auto below = static_cast<std::size_t>(position);
  return std::lerp(samples[below], samples[std::min(below + 1, samples.size() - 1)],
                   position - static_cast<double>(below));
}

Estimate estimate_median(std::vector<double> samples) {
  std::ranges::sort(samples);
  const std::size_t count = samples.size();
  Estimate median{.value = std::midpoint(samples[(count - 1) / 2], samples[count / 2])};
  if (const std::size_t rank = compute_interval_rank(count); rank > 0) {
    median.interval = {.low = samples[rank - 1], .high = samples[count - rank]};
  }
  return median;
}

Estimate estimate_median(std::span<const double> samples,
                         std::span<const std::size_t> launch_sizes) {
  const bool shared = launch_sizes.size() < samples.size();
  std::vector<double> medians;
  medians.reserve(launch_sizes.size());
  for (const std::size_t size : launch_sizes) {
    medians.push_back(size == 1 ? samples.front()
                                : quantile({std::from_range, samples.first(size)}, 0.5));
    samples = samples.subspan(size);
  }
  Estimate median = estimate_median(medians);
  constexpr std::size_t kMinLaunchCount = 3;
  if (shared && !median.interval && medians.size() >= kMinLaunchCount) {
    std::ranges::transform(medians, medians.begin(), [](double time) { return std::log(time); });
    const auto count = static_cast<double>(medians.size());
    const double half_width =
        boost::math::quantile(boost::math::students_t(count - 1), 1 - kTailProbability) *
        standard_deviation(medians).value_or(0) / std::sqrt(count);
    median.interval = {.low = std::exp(mean(medians) - half_width),
                       .high = std::exp(mean(medians) + half_width)};
  }
  return median;
}

double mean(std::span<const double> samples) {
  return std::reduce(samples.begin(), samples.end()) / static_cast<double>(samples.size());
}

std::optional<double> standard_deviation(std::span<const double> samples) {
  if (samples.size() < 2) {
    return {};
  }
  const double sample_mean = mean(samples);
  double squares = 0;
  for (const double sample : samples) {
    squares += (sample - sample_mean) * (sample - sample_mean);
  }
  return std::sqrt(squares / static_cast<double>(samples.size() - 1));
}

Estimate sum(const Estimate& first, const Estimate& second) {
  Estimate total{.value = first.value + second.value};
  if (first.interval && second.interval) {
    total.interval = {.low = first.interval->low + second.interval->low,
                      .high = first.interval->high + second.interval->high};
  }
  return total;
}

Estimate scale_estimate(const Estimate& estimate, double factor) {
  return {.value = estimate.value * factor,
          .interval = estimate.interval.transform([&](Estimate::Interval interval) {
            return Estimate::Interval{.low = interval.low * factor, .high = interval.high * factor};
          })};
}

Estimate ratio(const Estimate& numerator, const Estimate& denominator) {
  EstimateProduct product;
  product.multiply(numerator, 1);
  product.multiply(denominator, -1);
  product.multiply(kSharedBias, 1);
  return product.get_estimate();
}

Estimate geometric_mean(std::span<const Estimate> estimates) {
  EstimateProduct product;
  for (const Estimate& estimate : estimates) {
    product.multiply(estimate, 1 / static_cast<double>(estimates.size()));
  }
  return product.get_estimate();
}

Estimate apply_bonferroni(const Estimate& estimate, std::size_t count) {
  const boost::math::normal normal;
  const double tail = kTailProbability / static_cast<double>(std::max(count, 1UZ));
  const double growth =
      boost::math::quantile(normal, tail) / boost::math::quantile(normal, kTailProbability);
  return scale_interval(estimate, growth);
}

bool significantly_less(const Estimate& first, const Estimate& second) {
  if (first.value >= second.value) {
    return false;
  }
  // Fast path: the intervals are further apart than the shared bias.
  if (first.interval && second.interval &&
      first.interval->high * kSharedBias.interval->high < second.interval->low) {
    return true;
  }
  const Estimate quotient = ratio(first, second);
  return !quotient.interval || quotient.interval->high < 1;
}

std::vector<std::size_t> compute_ranks(std::span<const Estimate> estimates,
                                       const EstimateOrder& is_less) {
  std::vector<std::size_t> order(estimates.size());
  std::ranges::iota(order, 0UZ);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) { return estimates[index].value; });
  const double max_width = compute_median_log_width(estimates);
  std::vector<std::size_t> ranks(estimates.size());
  std::size_t group_start = 0;
  for (std::size_t position = 0; position < order.size(); ++position) {
    const Estimate& estimate = estimates[order[position]];
    const double width = get_log_width(estimate);
    const Estimate capped =
        width > max_width ? scale_interval(estimate, max_width / width) : estimate;
    const auto group = std::span(order).subspan(group_start, position - group_start);
    // Equal values share a rank whatever their intervals.
    if (!group.empty() && estimates[group.back()].value < estimate.value &&
        std::ranges::any_of(
            group, [&](std::size_t index) { return is_less(estimates[index], capped); })) {
      group_start = position;
    }
    ranks[order[position]] = group_start + 1;
  }
  return ranks;
}

}  // namespace serbench
