// Untyped values for whole documents, and for the element types that no data type has.
#pragma once

#include <bson/bson.h>

#include <array>
#include <serbench/serbench.hpp>

#include "node.hpp"

inline serbench::Value untyped(Root root) {
  serbench::Value::Map map;
  for (Members members = root.members(); members.next();) {
    serbench::extract(members.value(), map.emplace_back(members.key(), serbench::Value()).second);
  }
  return map;
}

inline serbench::Value Node::other() const {
  using serbench::Value;
  bson_iter_t copy = element;
  const bson_value_t& boxed = *bson_iter_value(&copy);
  const auto& held = boxed.value;
  const auto id = [](const bson_oid_t& oid) { return Value::blob({&oid, sizeof(oid)}); };
  switch (boxed.value_type) {
    case BSON_TYPE_DATE_TIME: {
      const std::int64_t millis = held.v_datetime % 1000;
      const std::int64_t seconds = (held.v_datetime / 1000) - (millis < 0 ? 1 : 0);
      return Value::tagged("timestamp", Value::List{seconds, (millis + 1000) % 1000 * 1'000'000});
    }
    case BSON_TYPE_DECIMAL128: {
      std::array<char, BSON_DECIMAL128_STRING> text{};
      bson_decimal128_to_string(&held.v_decimal128, text.data());
      return Value::tagged("decimal", text.data());
    }
    case BSON_TYPE_OID:
      return Value::tagged("objectid", id(held.v_oid));
    case BSON_TYPE_REGEX:
      return Value::tagged("regex", Value::List{held.v_regex.regex, held.v_regex.options});
    case BSON_TYPE_CODE:
      return Value::tagged("code", std::string_view(held.v_code.code, held.v_code.code_len));
    case BSON_TYPE_CODEWSCOPE: {
      const auto& code = held.v_codewscope;
      return Value::tagged("code-with-scope",
                           Value::List{std::string_view(code.code, code.code_len),
                                       untyped(Root{{code.scope_data, code.scope_len}})});
    }
    case BSON_TYPE_SYMBOL:
      return Value::tagged("symbol", std::string_view(held.v_symbol.symbol, held.v_symbol.len));
    case BSON_TYPE_DBPOINTER: {
      const auto& pointer = held.v_dbpointer;
      const std::string_view collection(pointer.collection, pointer.collection_len);
      return Value::tagged("dbpointer", Value::List{collection, id(pointer.oid)});
    }
    case BSON_TYPE_TIMESTAMP:
      return Value::tagged("bson-timestamp",
                           Value::List{held.v_timestamp.timestamp, held.v_timestamp.increment});
    case BSON_TYPE_MINKEY:
      return Value::tagged("minkey", {});
    case BSON_TYPE_MAXKEY:
      return Value::tagged("maxkey", {});
    default:
      return Value::tagged("undefined", {});
  }
}
