// Converts a message to a map of the fields that are present, with enums as numbers.
#pragma once

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>

#include <map>

#include "serbench/wire.hpp"

namespace serbench {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using google::protobuf::Reflection;

inline Value to_value(const Message& message);

// `index` is for a repeated field.
inline Value get_item(const Message& message, const FieldDescriptor* field, int index = 0) {
  const Reflection* reflection = message.GetReflection();
  const auto read = [&](auto single, auto repeated) {
    return field->is_repeated() ? (reflection->*repeated)(message, field, index)
                                : (reflection->*single)(message, field);
  };
  switch (field->cpp_type()) {
    case FieldDescriptor::CPPTYPE_INT32:
      return read(&Reflection::GetInt32, &Reflection::GetRepeatedInt32);
    case FieldDescriptor::CPPTYPE_INT64:
      return read(&Reflection::GetInt64, &Reflection::GetRepeatedInt64);
    case FieldDescriptor::CPPTYPE_UINT32:
      return read(&Reflection::GetUInt32, &Reflection::GetRepeatedUInt32);
    case FieldDescriptor::CPPTYPE_UINT64:
      return read(&Reflection::GetUInt64, &Reflection::GetRepeatedUInt64);
    case FieldDescriptor::CPPTYPE_DOUBLE:
      return read(&Reflection::GetDouble, &Reflection::GetRepeatedDouble);
    case FieldDescriptor::CPPTYPE_FLOAT:
      return read(&Reflection::GetFloat, &Reflection::GetRepeatedFloat);
    case FieldDescriptor::CPPTYPE_BOOL:
      return read(&Reflection::GetBool, &Reflection::GetRepeatedBool);
    case FieldDescriptor::CPPTYPE_ENUM:
      return read(&Reflection::GetEnumValue, &Reflection::GetRepeatedEnumValue);
    case FieldDescriptor::CPPTYPE_STRING: {
      const std::string text = read(&Reflection::GetString, &Reflection::GetRepeatedString);
      return field->type() == FieldDescriptor::TYPE_BYTES ? Value(Value::Blob{text}) : Value(text);
    }
    default:
      return to_value(field->is_repeated() ? reflection->GetRepeatedMessage(message, field, index)
                                           : reflection->GetMessage(message, field));
  }
}

// Reflection shows a map as its entries in wire order. In the map itself, a key's last one wins.
inline Value get_map(const Message& message, const FieldDescriptor* field) {
  const Reflection* reflection = message.GetReflection();
  Value::Map map;
  std::map<std::string, std::size_t> indices;
  for (int index = 0; index < reflection->FieldSize(message, field); ++index) {
    const Message& entry = reflection->GetRepeatedMessage(message, field, index);
    Value key = get_item(entry, field->message_type()->map_key());
    const auto [found, is_new] = indices.try_emplace(wire::encode(key), map.size());
    if (is_new) {
      map.emplace_back(std::move(key), Value());
    }
    map[found->second].second = get_item(entry, field->message_type()->map_value());
  }
  return map;
}

inline Value get_repeated(const Message& message, const FieldDescriptor* field) {
  if (field->is_map()) {
    return get_map(message, field);
  }
  Value::List list;
  for (int index = 0; index < message.GetReflection()->FieldSize(message, field); ++index) {
    list.push_back(get_item(message, field, index));
  }
  return list;
}

inline Value to_value(const Message& message) {
  std::vector<const FieldDescriptor*> present;
  message.GetReflection()->ListFields(message, &present);
  Value::Map map;
  for (const FieldDescriptor* field : present) {
    const std::string name = field->is_extension() ? "[" + std::string(field->full_name()) + "]"
                                                   : std::string(field->name());
    map.emplace_back(
        name, field->is_repeated() ? get_repeated(message, field) : get_item(message, field));
  }
  return map;
}

}  // namespace serbench
