#include "datasets/pool.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "serbench/wire.hpp"
#include "values.hpp"

namespace serbench::test {
namespace {

constexpr PoolLimits kLargeLimits{.instances = 128, .bytes = 1U << 20U};

const DataType& get_variable_size_type() {
  static const DataType type = type_of("fields: {id: u64, text: {type: string, length: [0, 200]}}");
  return type;
}

double compute_mean_size(std::span<const std::string> inputs) {
  double total = 0;
  for (const std::string& input : inputs) {
    total += static_cast<double>(input.size());
  }
  return total / static_cast<double>(inputs.size());
}

RC_GTEST_PROP(Pools, TheSeedAloneDecidesTheData, (std::uint64_t seed)) {
  const auto make_pool_from = [](std::uint64_t from) {
    return make_pool(get_variable_size_type(), 1, from, {});
  };
  RC_ASSERT(make_pool_from(seed).inputs == make_pool_from(seed).inputs);
  RC_ASSERT(make_pool_from(seed).inputs != make_pool_from(seed + 1).inputs);
  RC_ASSERT(make_pool_from(seed).fingerprint != make_pool_from(seed + 1).fingerprint);
}

RC_GTEST_PROP(Pools, ABatchHasNDistinctInstances, (std::uint64_t seed)) {
  const auto n = *rc::gen::inRange<std::size_t>(2, 64);
  const Pool pool = make_pool(get_variable_size_type(), n, seed, kLargeLimits);
  std::set<std::string> instances;
  for (const std::string& input : pool.inputs) {
    const Value batch = wire::decode(input);
    RC_ASSERT(batch.at("items").as<Value::List>().size() == n);
    for (const Value& instance : batch.at("items").as<Value::List>()) {
      instances.insert(wire::encode(instance));
    }
  }
  RC_ASSERT(pool.inputs.size() == kLargeLimits.instances / n);
  RC_ASSERT(instances.size() == n * pool.inputs.size());
}

RC_GTEST_PROP(Pools, TheBytesAreCappedButTwoInputsRemain, (std::uint16_t bytes)) {
  static const DataType type = type_of("fields: {x: {type: bytes, length: 1000}}");
  const Pool pool = make_pool(type, 1, 1, {.instances = 1000, .bytes = bytes});
  RC_ASSERT(pool.inputs.size() == std::max(2UZ, bytes / pool.inputs.front().size()));
}

// In generation order, the mean of 16 such inputs has a standard error of 11%.
TEST(Pools, APrefixHasAboutTheMeanSizeOfTheWhole) {
  double error = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Pool pool = make_pool(get_variable_size_type(), 1, seed, kLargeLimits);
    error += std::abs(
        (compute_mean_size(std::span(pool.inputs).first(16)) / compute_mean_size(pool.inputs)) - 1);
  }
  EXPECT_LT(error / 20, 0.04);
}

}  // namespace
}  // namespace serbench::test
