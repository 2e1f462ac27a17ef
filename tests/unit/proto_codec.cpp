#include "compliance/proto_codec.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "compliance/values.hpp"
#include "support/error.hpp"

namespace serbench::test {
namespace {

const Json& get_node_messages() {
  static const Json messages = Json::parse(R"({"Node": {"fields": [
    {"name": "id", "number": 1, "type": "sint32"},
    {"name": "sizes", "number": 2, "type": "int64", "repeated": true},
    {"name": "labels", "number": 3, "type": "string", "key": "fixed32", "repeated": true},
    {"name": "child", "number": 4, "type": "message", "type_name": "Node", "presence": true,
     "oneof": "next"},
    {"name": "hold", "number": 5, "type": "group", "type_name": "Node", "presence": true,
     "oneof": "next"}]}})");
  return messages;
}

Json decode_node(std::string_view hex) {
  return convert_to_json(decode_proto(get_node_messages(), "Node", from_hex(hex)));
}

TEST(ProtoCodec, MergesOccurrencesAndSkipsUnknownFields) {
  EXPECT_EQ(decode_node("08010803"
                        "1001"
                        "12020203"
                        "7801"),
            Json::parse(R"({"id": -2, "sizes": [1, 2, 3]})"));
  EXPECT_EQ(decode_node("2202080222021007"), Json::parse(R"({"child": {"id": 1, "sizes": [7]}})"));
  EXPECT_EQ(decode_node("220208022b08002c"), Json::parse(R"({"hold": {}})"));
}

TEST(ProtoCodec, FindsANestedGroupInTruncatedInput) {
  EXPECT_EQ(list_proto_features(get_node_messages(), "Node", from_hex("22022b08")),
            std::set<std::string>{"proto_groups"});
}

RC_GTEST_PROP(ProtoCodec, ValuesRoundTrip,
              (std::int32_t id, std::int64_t size, std::uint32_t key, const std::string& label)) {
  const Value::Map inner{{"id", id == 0 ? 1 : id},
                         {"sizes", Value::List(2, size)},
                         {"labels", Value::Map{{key, label}}}};
  const Value value = Value::Map{{"hold", Value::Map{{"child", inner}}}};
  const std::string encoded = encode_proto(get_node_messages(), "Node", value);
  RC_ASSERT(!compare_values(value, decode_proto(get_node_messages(), "Node", encoded)));
}

RC_GTEST_PROP(ProtoCodec, AnyBytesDecodeStablyOrThrowInputError, ()) {
  // Bytes below 48 are mostly tags of the declared fields, or short lengths.
  const auto input = *rc::gen::container<std::string>(rc::gen::inRange<char>(0, 48));
  list_proto_features(get_node_messages(), "Node", input);
  Value value;
  try {
    value = decode_proto(get_node_messages(), "Node", input);
  } catch (const InputError&) {
    return;
  }
  const std::string encoded = encode_proto(get_node_messages(), "Node", value);
  RC_ASSERT(!compare_values(value, decode_proto(get_node_messages(), "Node", encoded)));
}

}  // namespace
}  // namespace serbench::test
