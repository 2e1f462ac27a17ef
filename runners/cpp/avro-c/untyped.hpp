// Conversions between untyped values and Avro values of any schema.
#pragma once

#include <cmath>
#include <serbench/value.hpp>

#include "convert.hpp"

namespace avro_c {

using serbench::Value;

enum class AnyEnum : int {};

inline bool fits(const Value& value, avro_type_t type) {
  switch (type) {
    case AVRO_NULL:
      return value.is<Value::Null>();
    case AVRO_BOOLEAN:
      return value.is<bool>();
    case AVRO_INT32:
      return value.is<std::int64_t>() && std::in_range<std::int32_t>(value.as<std::int64_t>());
    case AVRO_INT64:
      return value.is<std::int64_t>();
    case AVRO_FLOAT:
      return value.is<double>() && (std::isnan(value.as<double>()) ||
                                    static_cast<float>(value.as<double>()) == value.as<double>());
    case AVRO_DOUBLE:
      return value.is<double>();
    case AVRO_STRING:
    case AVRO_ENUM:
      return value.is<std::string>();
    case AVRO_BYTES:
    case AVRO_FIXED:
      return value.is<Value::Blob>();
    case AVRO_ARRAY:
      return value.is<Value::List>();
    default:
      return value.is<Value::Map>();
  }
}

// The target itself, or its first branch that can hold the value if it is a union.
inline avro_value_t select_branch(const Value& value, avro_value_t target) {
  const bool is_union = avro_value_get_type(&target) == AVRO_UNION;
  const std::size_t count = is_union ? avro_schema_union_size(avro_value_get_schema(&target)) : 1;
  for (std::size_t index = 0; index < count; ++index) {
    const avro_value_t branch = is_union ? select(target, index) : target;
    if (fits(value, avro_value_get_type(&branch))) {
      return branch;
    }
  }
  serbench::unsupported("Avro C has no setter for this value under this schema");
}

inline void put(const Value& value, avro_value_t target) {
  target = select_branch(value, target);
  switch (avro_value_get_type(&target)) {
    case AVRO_BOOLEAN:
      return put(value.as<bool>(), target);
    case AVRO_INT32:
      return put(static_cast<std::int32_t>(value.as<std::int64_t>()), target);
    case AVRO_INT64:
      return put(value.as<std::int64_t>(), target);
    case AVRO_FLOAT:
      return put(static_cast<float>(value.as<double>()), target);
    case AVRO_DOUBLE:
      return put(value.as<double>(), target);
    case AVRO_STRING:
      return put(value.text(), target);
    case AVRO_ENUM: {
      avro_schema_t schema = avro_value_get_schema(&target);
      return put(AnyEnum{avro_schema_enum_get_by_name(schema, value.text().c_str())}, target);
    }
    case AVRO_BYTES:
      return put(serbench::bytes(value.as<Value::Blob>().data), target);
    case AVRO_FIXED: {
      std::string data = value.as<Value::Blob>().data;
      return check(avro_value_set_fixed(&target, data.data(), data.size()));
    }
    case AVRO_ARRAY:
      for (const Value& item : value.as<Value::List>()) {
        put(item, append(target));
      }
      return;
    case AVRO_MAP:
      for (const auto& [key, member] : value.as<Value::Map>()) {
        if (key.text().contains('\0')) {
          serbench::unsupported("Avro C's map keys end at a NUL");
        }
        put(member, add(target, key.text()));
      }
      return;
    case AVRO_RECORD:
      for (const auto& [key, member] : value.as<Value::Map>()) {
        avro_value_t field{};
        check(avro_value_get_by_name(&target, key.text().c_str(), &field, nullptr));
        put(member, field);
      }
      return;
    default:
      return;
  }
}

inline Value to_value(avro_value_t source) {
  switch (avro_value_get_type(&source)) {
    case AVRO_BOOLEAN:
      return get_scalar<bool>(&source);
    case AVRO_INT32:
      return get_scalar<std::int32_t>(&source);
    case AVRO_INT64:
      return get_scalar<std::int64_t>(&source);
    case AVRO_FLOAT:
      return get_scalar<float>(&source);
    case AVRO_DOUBLE:
      return get_scalar<double>(&source);
    case AVRO_STRING:
      return get_scalar<std::string_view>(&source);
    case AVRO_ENUM: {
      // The reader accepts any index, and avro_schema_enum_get must not be given a bad one.
      avro_schema_t schema = avro_value_get_schema(&source);
      const int index = std::to_underlying(get_scalar<AnyEnum>(&source));
      const bool named = index >= 0 && index < avro_schema_enum_number_of_symbols(schema);
      return named ? Value(avro_schema_enum_get(schema, index)) : Value(index);
    }
    case AVRO_BYTES:
      return Value::blob(get_scalar<serbench::Bytes>(&source));
    case AVRO_FIXED: {
      const void* data = nullptr;
      std::size_t size = 0;
      check(avro_value_get_fixed(&source, &data, &size));
      return Value::blob(serbench::bytes(data, size));
    }
    case AVRO_ARRAY: {
      Value::List items;
      while (items.size() < size_of(source)) {
        items.push_back(to_value(child(source, items.size())));
      }
      return items;
    }
    case AVRO_MAP:
    case AVRO_RECORD: {
      Value::Map members;
      while (members.size() < size_of(source)) {
        const char* key = nullptr;
        const avro_value_t member = child(source, members.size(), &key);
        members.emplace_back(key, to_value(member));
      }
      return members;
    }
    case AVRO_UNION:
      return to_value(current_branch(source));
    default:
      return {};
  }
}

inline void get(avro_value_t source, Value& out) { out = to_value(source); }

}  // namespace avro_c
