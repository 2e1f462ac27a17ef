// The untyped adapter: the same framing, with the dynamic API over a parsed schema.
#pragma once

#include <capnp/dynamic.h>
#include <capnp/schema-parser.h>
#include <kj/filesystem.h>

#include "framing.hpp"

namespace dynamic {

using capnp::DynamicValue;
using serbench::Value;

inline Value to_value(const DynamicValue::Reader& in) {
  switch (in.getType()) {
    case DynamicValue::VOID:
      return {};
    case DynamicValue::BOOL:
      return in.as<bool>();
    case DynamicValue::INT:
      return in.as<std::int64_t>();
    case DynamicValue::UINT:
      return in.as<std::uint64_t>();
    case DynamicValue::FLOAT:
      return in.as<double>();
    case DynamicValue::ENUM:
      return in.as<capnp::DynamicEnum>().getRaw();
    case DynamicValue::TEXT:
      return std::string(in.as<capnp::Text>().begin(), in.as<capnp::Text>().size());
    case DynamicValue::DATA:
      return Value::blob({in.as<capnp::Data>().begin(), in.as<capnp::Data>().size()});
    case DynamicValue::LIST: {
      Value::List list;
      for (const auto item : in.as<capnp::DynamicList>()) {
        list.push_back(to_value(item));
      }
      return list;
    }
    case DynamicValue::STRUCT: {
      const auto record = in.as<capnp::DynamicStruct>();
      Value::Map map;
      for (const auto field : record.getSchema().getFields()) {
        if (record.has(field)) {
          map.emplace_back(field.getProto().getName().cStr(), to_value(record.get(field)));
        }
      }
      return map;
    }
    default:
      serbench::unsupported("the adapter has no value for a capability or an AnyPointer");
  }
}

inline DynamicValue::Reader leaf(const Value& value) {
  using Reader = DynamicValue::Reader;
  return std::visit(
      []<class V>(const V& held) -> Reader {
        if constexpr (std::is_arithmetic_v<V>) {
          return held;
        } else if constexpr (std::same_as<V, std::string>) {
          return capnp::Text::Reader(held.data(), held.size());
        } else if constexpr (std::same_as<V, Value::Blob>) {
          return capnp::Data::Reader(serbench::bytes(held.data).data(), held.data.size());
        } else {
          return capnp::VOID;
        }
      },
      value.data());
}

void fill(const Value& value, capnp::DynamicStruct::Builder out);

// Sets a struct's field by name, or a list's item by index.
template <class Parent, class Place>
void put(const Value& value, Parent parent, Place place) {
  if (value.is<Value::List>()) {
    const auto& items = value.as<Value::List>();
    auto list = parent.init(place, items.size()).template as<capnp::DynamicList>();
    for (unsigned index = 0; index < items.size(); ++index) {
      put(items[index], list, index);
    }
  } else if (!value.is<Value::Map>()) {
    parent.set(place, leaf(value));
  } else if constexpr (std::integral<Place>) {
    fill(value, parent[place].template as<capnp::DynamicStruct>());
  } else {
    fill(value, parent.init(place).template as<capnp::DynamicStruct>());
  }
}

inline void fill(const Value& value, capnp::DynamicStruct::Builder out) {
  for (const auto& [name, member] : value.as<Value::Map>()) {
    put(member, out, kj::StringPtr(name.text().c_str()));
  }
}

template <class Framing>
class Adapter {
 public:
  using Message = Value;

  static Adapter from_schema(const Value& schema) { return Adapter(schema); }
  ~Adapter() noexcept = default;

  serbench::Bytes serialize(const Value& value) {
    return writer_.write([&](capnp::MessageBuilder& message) {
      fill(value, message.initRoot<capnp::DynamicStruct>(root_));
    });
  }

  Value deserialize(serbench::Bytes input) {
    return or_reject([&] {
      typename Framing::Reader reader(input, unpacked_);
      return to_value(reader.message.template getRoot<capnp::DynamicStruct>(root_));
    });
  }

 private:
  explicit Adapter(const Value& schema) {
    kj::Path file = disk_->getCurrentPath().eval(schema.at("file").text().c_str());
    root_ = parser_.parseFromDirectory(disk_->getRoot(), kj::mv(file), nullptr)
                .getNested(schema.at("root").text().c_str())
                .asStruct();
  }

  kj::Own<kj::Filesystem> disk_ = kj::newDiskFilesystem();
  capnp::SchemaParser parser_;
  capnp::StructSchema root_;
  Writer<Framing> writer_;
  Scratch unpacked_;
};

}  // namespace dynamic
