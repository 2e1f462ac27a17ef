#include "serbench/wire.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "datasets/fidelity.hpp"
#include "values.hpp"

namespace serbench::test {
namespace {

using namespace std::string_literals;

Value value_from(std::uint64_t seed) {
  Random random(seed, "wire");
  return any_value(random);
}

// Runners in other languages depend on these very bytes.
TEST(Wire, EachKindHasItsDocumentedEncoding) {
  const std::vector<std::pair<Value, std::string>> cases{
      {Value(), "n"},
      {true, "t"},
      {false, "f"},
      {-2, "i\xfe\xff\xff\xff\xff\xff\xff\xff"},
      {std::uint64_t{1}, "i\x01\0\0\0\0\0\0\0"s},
      {std::uint64_t{1} << 63U, "u\0\0\0\0\0\0\0\x80"s},
      {Value::BigInt{"-9"}, "z\x02\0\0\0-9"s},
      {-0.0, "d\0\0\0\0\0\0\0\x80"s},
      {"hi", "s\x02\0\0\0hi"s},
      {Value::Blob{"\0"s}, "b\x01\0\0\0\0"s},
      {Value::List{true, Value()}, "l\x02\0\0\0tn"s},
      {Value::Map{{true, Value()}}, "m\x01\0\0\0tn"s},
      {Value::tagged("x", true), "g\x01\0\0\0xt"s},
      {Numbers(std::vector<float>{1}), "ae\x04\0\0\0\0\0\x80\x3f"s},
  };
  for (const auto& [value, encoded] : cases) {
    EXPECT_EQ(wire::encode(value), encoded);
    EXPECT_EQ(wire::encode(wire::decode(encoded)), encoded);
  }
}

RC_GTEST_PROP(Wire, AnyValueComesBack, (std::uint64_t seed)) {
  const Value value = value_from(seed);
  const Value decoded = wire::decode(wire::encode(value));
  RC_ASSERT(decoded.data().index() == value.data().index());
  RC_ASSERT(!find_difference(value, decoded));
}

RC_GTEST_PROP(Wire, NothingShorterOrLongerIsAValue, (std::uint64_t seed)) {
  const std::string encoded = wire::encode(value_from(seed));
  const auto length = *rc::gen::inRange<std::size_t>(0, encoded.size());
  EXPECT_THROW(wire::decode(encoded.substr(0, length)), std::runtime_error);
  EXPECT_THROW(wire::decode(encoded + "n"), std::runtime_error);
}

RC_GTEST_PROP(Wire, DamagedInputIsRefusedOrReadInFull, (std::uint64_t seed, char damage)) {
  std::string encoded = wire::encode(value_from(seed));
  encoded[*rc::gen::inRange<std::size_t>(0, encoded.size())] = damage;
  try {
    RC_ASSERT(wire::encode(wire::decode(encoded)).size() == encoded.size());
  } catch (const std::runtime_error& error) {
    RC_ASSERT(std::string_view(error.what()).starts_with("malformed value"));
  }
}

TEST(Wire, RefusesALengthBeyondTheInputAndEndlessNesting) {
  for (const char* tag : {"l", "m", "s", "ad"}) {
    EXPECT_THROW(wire::decode(tag + "\xf8\xff\xff\xffn"s), std::runtime_error);
  }
  std::string nested;
  for (int depth = 0; depth < 100'000; ++depth) {
    nested += "l\x01\0\0\0"s;
  }
  EXPECT_THROW(wire::decode(nested + "n"), std::runtime_error);
}

}  // namespace
}  // namespace serbench::test
