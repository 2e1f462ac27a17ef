#include "datasets/fidelity.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

namespace serbench::test {
namespace {

std::string describe_difference(const Value& expected, const Value& observed) {
  return find_difference(expected, observed).transform(&Difference::text).value_or("none");
}

TEST(Fidelity, FloatsCompareByTheirBits) {
  constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
  EXPECT_EQ(describe_difference(kNan, kNan), "none");
  EXPECT_NE(describe_difference(kNan, -kNan), "none");
  EXPECT_NE(describe_difference(0.0, -0.0), "none");
  EXPECT_NE(describe_difference(0.1, std::nextafter(0.1, 1)), "none");
}

TEST(Fidelity, KindsThatPrintAlikeDiffer) {
  EXPECT_NE(describe_difference(1, 1.0), "none");
  EXPECT_NE(describe_difference(1, true), "none");
  EXPECT_NE(describe_difference("a", Value::Blob{"a"}), "none");
  EXPECT_NE(describe_difference(Value::List{}, Value::Map{}), "none");
  EXPECT_NE(describe_difference(Value::Map{{"a", Value()}}, Value::Map{}), "none");
}

TEST(Fidelity, MapOrderAndPackingDoNotCount) {
  EXPECT_EQ(describe_difference(Value::Map{{"a", 1}, {"b", 2}}, Value::Map{{"b", 2}, {"a", 1}}),
            "none");
  EXPECT_EQ(describe_difference(Numbers(std::vector{1, 2}), Value::List{1, 2}), "none");
  EXPECT_NE(describe_difference(Numbers(std::vector{1, 2}), Value::List{2, 1}), "none");
}

TEST(Fidelity, GivesThePathAndBothValues) {
  const auto order = [](const Value::Map& last) {
    return Value(Value::Map{{"items", Value::List{Value(), last}}});
  };
  EXPECT_EQ(describe_difference(order({{"qty", 3}}), order({{"qty", 4}})),
            "$.items[1].qty: expected 3, got 4");
  EXPECT_EQ(describe_difference(order({{"qty", 3}}), order({})),
            "$.items[1].qty: expected 3, got nothing");
  EXPECT_EQ(describe_difference(order({{"qty", 3}}), order({{"qty", 3}, {"qty", 3}})),
            "$.items[1].qty: expected nothing, got 3");
}

}  // namespace
}  // namespace serbench::test
