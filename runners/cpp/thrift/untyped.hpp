// A struct of any schema, by the protocol calls that generated code makes.
#pragma once

#include <thrift/protocol/TProtocol.h>

#include <serbench/errors.hpp>
#include <serbench/value.hpp>

#include "convert.hpp"

namespace idl {

namespace protocol = apache::thrift::protocol;
using serbench::Value;

inline Value read_value(protocol::TProtocol& in, protocol::TType type);

template <class V>
V read_scalar(protocol::TProtocol& in, std::uint32_t (protocol::TProtocol::*read)(V&)) {
  V scalar{};
  (in.*read)(scalar);
  return scalar;
}

inline Value read_struct(protocol::TProtocol& in) {
  Value::Map fields;
  std::string name;
  protocol::TType type{};
  std::int16_t id = 0;
  in.readStructBegin(name);
  for (in.readFieldBegin(name, type, id); type != protocol::T_STOP;
       in.readFieldBegin(name, type, id)) {
    fields.emplace_back(id, read_value(in, type));
    in.readFieldEnd();
  }
  in.readStructEnd();
  return fields;
}

inline Value read_items(protocol::TProtocol& in, bool is_set) {
  Value::List items;
  protocol::TType type{};
  std::uint32_t size = 0;
  is_set ? in.readSetBegin(type, size) : in.readListBegin(type, size);
  while (items.size() < size) {
    items.push_back(read_value(in, type));
  }
  is_set ? in.readSetEnd() : in.readListEnd();
  return items;
}

inline Value read_map(protocol::TProtocol& in) {
  Value::Map members;
  protocol::TType key_type{};
  protocol::TType member_type{};
  std::uint32_t size = 0;
  in.readMapBegin(key_type, member_type, size);
  while (members.size() < size) {
    Value key = read_value(in, key_type);
    members.emplace_back(std::move(key), read_value(in, member_type));
  }
  in.readMapEnd();
  return members;
}

inline Value read_value(protocol::TProtocol& in, protocol::TType type) {
  using protocol::TProtocol;
  const protocol::TInputRecursionTracker depth(in);
  switch (type) {
    case protocol::T_BOOL:
      return read_scalar<bool>(in, &TProtocol::readBool);
    case protocol::T_BYTE:
      return read_scalar(in, &TProtocol::readByte);
    case protocol::T_I16:
      return read_scalar(in, &TProtocol::readI16);
    case protocol::T_I32:
      return read_scalar(in, &TProtocol::readI32);
    case protocol::T_I64:
      return read_scalar(in, &TProtocol::readI64);
    case protocol::T_DOUBLE:
      return read_scalar(in, &TProtocol::readDouble);
    case protocol::T_STRING:
      return Value::Blob{read_scalar(in, &TProtocol::readBinary)};
    case protocol::T_UUID:
      return Value::blob(serbench::bytes(read_scalar(in, &TProtocol::readUUID)));
    case protocol::T_STRUCT:
      return read_struct(in);
    case protocol::T_MAP:
      return read_map(in);
    case protocol::T_SET:
    case protocol::T_LIST:
      return read_items(in, type == protocol::T_SET);
    default:
      // As generated code does, which leaves it to the library to refuse the type.
      in.skip(type);
      return {};
  }
}

inline protocol::TType type_of(const Value& value) {
  return std::visit(serbench::Overloaded{
                        [](bool /*flag*/) { return protocol::T_BOOL; },
                        [](std::int64_t /*number*/) { return protocol::T_I64; },
                        [](double /*number*/) { return protocol::T_DOUBLE; },
                        [](const Value::Blob& /*blob*/) { return protocol::T_STRING; },
                        [](const Value::List& /*items*/) { return protocol::T_LIST; },
                        [](const Value::Map& /*fields*/) { return protocol::T_STRUCT; },
                        [](const auto& /*other*/) -> protocol::TType {
                          serbench::unsupported("Thrift has no such type");
                        },
                    },
                    value.data());
}

inline void write_value(protocol::TProtocol& out, const Value& value) {
  if (value.is<bool>()) {
    out.writeBool(value.as<bool>());
  } else if (value.is<std::int64_t>()) {
    out.writeI64(value.as<std::int64_t>());
  } else if (value.is<double>()) {
    out.writeDouble(value.as<double>());
  } else if (value.is<Value::Blob>()) {
    out.writeBinary(value.as<Value::Blob>().data);
  } else if (type_of(value) == protocol::T_LIST) {
    const auto& items = value.as<Value::List>();
    out.writeListBegin(items.empty() ? protocol::T_I64 : type_of(items.front()),
                       static_cast<std::uint32_t>(items.size()));
    for (const Value& item : items) {
      write_value(out, item);
    }
    out.writeListEnd();
  } else {
    out.writeStructBegin("");
    for (const auto& [id, field] : value.as<Value::Map>()) {
      out.writeFieldBegin("", type_of(field), static_cast<std::int16_t>(id.as<std::int64_t>()));
      write_value(out, field);
      out.writeFieldEnd();
    }
    out.writeFieldStop();
    out.writeStructEnd();
  }
}

// Has the members of a generated class.
struct Untyped {
  void read(protocol::TProtocol* in) { fields = read_struct(*in); }
  void write(protocol::TProtocol* out) const { write_value(*out, fields); }

  Value fields;
};

inline void convert(const Value& value, Untyped& message) { message.fields = value; }
inline void convert(const Untyped& message, Value& value) { value = message.fields; }
inline void unset_optionals(Untyped& /*message*/) {}

template <>
struct Generated<Value> {
  using Type = Untyped;
};

}  // namespace idl
