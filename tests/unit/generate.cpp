#include "datasets/generate.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "values.hpp"

namespace serbench::test {
namespace {

// Instances of a record whose one field, x, is declared by `field`.
Value::List generate_instances(const std::string& field, std::size_t count,
                               std::uint64_t seed = 1) {
  const DataType type = type_of("fields: {x: " + field + "}");
  Random random(seed, "generate");
  Value::List instances(count);
  std::ranges::generate(instances, [&] { return generate(type.root, random); });
  return instances;
}

RC_GTEST_PROP(Generate, IntegersStayInTheirRange, (std::int64_t one, std::int64_t two, bool skew)) {
  const auto [low, high] = std::minmax(one, two);
  for (const Value& record : generate_instances(
           fmt::format("{{type: i64, range: [{}, {}], skew: {}}}", low, high, skew), 20)) {
    RC_ASSERT(record.at("x").as<std::int64_t>() >= low);
    RC_ASSERT(record.at("x").as<std::int64_t>() <= high);
  }
}

RC_GTEST_PROP(Generate, FloatsStayInTheirRange, (std::int16_t one, std::int16_t two)) {
  const auto [low, high] = std::minmax(one, two);
  for (const Value& record :
       generate_instances(fmt::format("{{type: f32, range: [{}, {}]}}", low, high), 20)) {
    const double number = record.at("x").as<double>();
    RC_ASSERT(number == std::clamp<double>(number, low, high));
    RC_ASSERT(number == static_cast<float>(number));
  }
}

TEST(Generate, AWordHasThreeToTwelveCharacters) {
  std::set<std::size_t> lengths;
  std::set<char> characters;
  for (const Value& record : generate_instances("string", 300)) {
    lengths.insert(record.at("x").text().size());
    characters.insert_range(record.at("x").text());
  }
  EXPECT_EQ(lengths, (std::set<std::size_t>{3, 4, 5, 6, 7, 8, 9, 10, 11, 12}));
  EXPECT_EQ(std::string(characters.begin(), characters.end()), "abcdefghijklmnopqrstuvwxyz");
}

TEST(Generate, AbsentAndNullHaveTheirDeclaredProbabilities) {
  double absent = 0;
  double null = 0;
  for (const Value& record : generate_instances("{type: bool, absent: 0.2, nullable: 0.5}", 4000)) {
    const Value* field = record.find("x");
    absent += field == nullptr ? 1 : 0;
    null += field != nullptr && field->is<Value::Null>() ? 1 : 0;
  }
  EXPECT_NEAR(absent / 4000, 0.2, 0.03);
  EXPECT_NEAR(null / 4000, 0.8 * 0.5, 0.03);
}

TEST(Generate, OneItemInTenRepeatsAnEarlierOne) {
  const Value record =
      generate_instances("{type: list, count: 4000, repeat: 0.1, of: {type: string, length: 9}}", 1)
          .front();
  std::set<std::string> distinct;
  for (const Value& item : record.at("x").as<Value::List>()) {
    distinct.insert(item.text());
  }
  EXPECT_NEAR(static_cast<double>(distinct.size()) / 4000, 0.9, 0.02);
}

RC_GTEST_PROP(Generate, AMapsKeysAreDistinctAndSorted, (std::uint64_t seed)) {
  const Value record =
      generate_instances("{type: map, count: 9, keys: [d, c, b, a], of: bool}", 1, seed).front();
  const auto out_of_order = [](const auto& one, const auto& next) {
    return one.first.text() >= next.first.text();
  };
  const auto& map = record.at("x").as<Value::Map>();
  RC_ASSERT(std::ranges::adjacent_find(map, out_of_order) == map.end());
}

TEST(Shuffle, EveryOrderIsAsLikely) {
  Random random(1, "shuffle");
  std::map<std::vector<int>, double> counts;
  for (int trial = 0; trial < 24'000; ++trial) {
    std::vector items{0, 1, 2, 3};
    random.shuffle(items);
    ++counts[items];
  }
  double chi_squared = 0;
  for (const auto& [order, count] : counts) {
    chi_squared += (count - 1000) * (count - 1000) / 1000;
  }
  EXPECT_EQ(counts.size(), 24U);
  // The 99.9th percentile for 23 degrees of freedom.
  EXPECT_LT(chi_squared, 49.73);
}

}  // namespace
}  // namespace serbench::test
