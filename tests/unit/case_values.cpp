#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "compliance/cbor_reader.hpp"
#include "compliance/values.hpp"
#include "support/error.hpp"
#include "values.hpp"

namespace serbench::test {
namespace {

// A case cannot expect text that is not UTF-8.
Value spellable_value(Random& random) {
  while (true) {
    Value value = any_value(random);
    const Json json = convert_to_json(value);
    if (!dump(json).contains("$invalid_text") && !dump(json).contains("\uFFFD")) {
      return value;
    }
  }
}

RC_GTEST_PROP(CaseValues, EscapesSpellEveryValue, (std::uint64_t seed)) {
  Random random(seed, "escapes");
  const Value value = spellable_value(random);
  RC_ASSERT(!compare_values(parse_case_value(Json::parse(dump(convert_to_json(value)))), value));
}

RC_GTEST_PROP(CaseValues, AChoiceAdmitsItsMembersAlone, (std::uint64_t seed)) {
  Random random(seed, "choices");
  const Value first = any_value(random);
  const Value second = any_value(random);
  const Value expected = Value::Map{{"key", Value::List{make_choice({first, second})}}};
  const auto holding = [](const Value& item) { return Value::Map{{"key", Value::List{item}}}; };
  RC_ASSERT(!compare_values(expected, holding(first)));
  RC_ASSERT(!compare_values(expected, holding(second)));
  RC_ASSERT(compare_values(expected, holding(Value::List{first, second})).has_value());
}

TEST(CaseValues, ARepeatedKeyMayHoldAChoice) {
  const Value expected = Value::Map{{"key", 1}, {"key", make_choice({2, 3})}};
  EXPECT_FALSE(compare_values(expected, Value::Map{{"key", 1}, {"key", 3}}));
  EXPECT_TRUE(compare_values(expected, Value::Map{{"key", 1}, {"key", 4}}));
}

TEST(CaseValues, OneNumberTypeStillComparesExactly) {
  constexpr ComparisonOptions kLoose{.one_number_type = true};
  EXPECT_FALSE(compare_values(58, 58.0, kLoose));
  EXPECT_FALSE(compare_values(parse_integer("18446744073709551616"), 0x1p64, kLoose));
  EXPECT_TRUE(compare_values(58, 58.0));
  EXPECT_TRUE(compare_values(9007199254740993, 0x1p53, kLoose));
  EXPECT_TRUE(compare_values(-0.0, 0, kLoose));
}

RC_GTEST_PROP(CborReader, ReadsEveryInteger, (std::uint64_t magnitude)) {
  const std::string digits = from_hex(fmt::format("{:016x}", magnitude));
  const __int128_t negative = -1 - static_cast<__int128_t>(magnitude);
  RC_ASSERT(!find_difference(magnitude, read_cbor("\x1b" + digits)));
  RC_ASSERT(!find_difference(parse_integer(fmt::format("{}", negative)), read_cbor(";" + digits)));
}

RC_GTEST_PROP(CborReader, RefusesEveryPrefixOfAnItem, (std::uint64_t seed)) {
  const std::string item = from_hex("bf61619f01f93e00c1182aff417a7f61626163ffff");
  const Json expected = Json::parse(
      R"({"$map": [["a", [1, 1.5, {"$tag": ["cbor", [1, 42]]}]], [{"$hex": "7a"}, "bc"]]})");
  RC_ASSERT(!find_difference(parse_case_value(expected), read_cbor(item)));
  RC_ASSERT_THROWS_AS(read_cbor(item.substr(0, seed % item.size())), InputError);
}

}  // namespace
}  // namespace serbench::test
