#include "stats/statistics.hpp"

#include <gtest/gtest.h>

#include <numeric>

namespace serbench::test {
namespace {

// Anscombe's first set of y values. The references are those of Python's statistics module.
std::vector<double> get_anscombe_samples() {
  return {8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68};
}

Estimate make_estimate(double low, double value, double high) {
  return {.value = value, .interval = Estimate::Interval{.low = low, .high = high}};
}

TEST(Statistics, AgreeWithReferenceValues) {
  EXPECT_NEAR(mean(get_anscombe_samples()), 7.500909090909091, 1e-12);
  EXPECT_NEAR(standard_deviation(get_anscombe_samples()).value(), 2.031568135925815, 1e-12);
  EXPECT_DOUBLE_EQ(estimate_median(get_anscombe_samples()).value, 7.58);
  EXPECT_NEAR(quantile(get_anscombe_samples(), 0.25), 6.315, 1e-12);
  EXPECT_NEAR(quantile(get_anscombe_samples(), 0.95), 10.4, 1e-12);
  EXPECT_DOUBLE_EQ(quantile(get_anscombe_samples(), 1), 10.84);
}

TEST(Statistics, OneSampleHasNoSpread) {
  EXPECT_EQ(quantile({3}, 0.99), 3);
  EXPECT_FALSE(standard_deviation(std::vector{3.0}));
  EXPECT_FALSE(estimate_median({3}).interval);
}

// The ranks are those of the sign test's tables.
TEST(Statistics, TheMediansIntervalIsAPairOfOrderStatistics) {
  for (const auto [count, low, high] :
       {std::array{6, 1, 6}, {9, 2, 8}, {20, 6, 15}, {100, 40, 61}}) {
    std::vector<double> ranks(static_cast<std::size_t>(count));
    std::ranges::iota(ranks, 1);
    const Estimate::Interval interval = estimate_median(ranks).interval.value();
    EXPECT_EQ(interval.low, low);
    EXPECT_EQ(interval.high, high);
  }
}

// Zou and Donner's interval on the log scale: 2 exp(∓ hypot(ln 1.1, ln 1.25, ln 1.02)).
TEST(Statistics, TheIntervalOfARatio) {
  const Estimate quotient = ratio(make_estimate(200 / 1.1, 200, 220), make_estimate(80, 100, 125));
  EXPECT_NEAR(quotient.value, 2, 1e-12);
  EXPECT_NEAR(quotient.interval.value().low, 1.5678331, 1e-6);
  EXPECT_NEAR(quotient.interval.value().high, 2.5512920, 1e-6);
  EXPECT_FALSE(ratio(make_estimate(1, 2, 3), {.value = 1}).interval);
}

TEST(Statistics, RowsThatShareARankAreAllInseparable) {
  // The second overlaps both of its neighbours, which do not overlap each other.
  const std::vector estimates{make_estimate(96, 100, 104), make_estimate(101, 105, 109),
                              make_estimate(106, 110, 114), make_estimate(192, 200, 208)};
  EXPECT_EQ(compute_ranks(estimates), (std::vector<std::size_t>{1, 1, 3, 4}));
}

TEST(Statistics, AWideIntervalGainsNoRank) {
  const std::vector estimates{make_estimate(60, 120, 240), make_estimate(99, 100, 101),
                              make_estimate(109, 110, 111)};
  EXPECT_EQ(compute_ranks(estimates), (std::vector<std::size_t>{3, 1, 2}));
}

TEST(Statistics, EqualValuesShareARank) {
  const std::vector<Estimate> estimates{{.value = 2}, {.value = 1}, {.value = 2}};
  EXPECT_EQ(compute_ranks(estimates), (std::vector<std::size_t>{2, 1, 2}));
}

TEST(Statistics, NarrowIntervalsWithinTheSharedBiasShareARank) {
  const std::vector estimates{make_estimate(99.9, 100, 100.1), make_estimate(100.9, 101, 101.1),
                              make_estimate(102.9, 103, 103.1)};
  EXPECT_EQ(compute_ranks(estimates), (std::vector<std::size_t>{1, 1, 3}));
}

}  // namespace
}  // namespace serbench::test
