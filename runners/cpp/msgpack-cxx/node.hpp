// Reads a msgpack::object. The library's conversions check each type and range.
#pragma once

#include <msgpack.hpp>
#include <serbench/serbench.hpp>
#include <span>

struct Node {
  using Kind = serbench::Kind;
  using Value = serbench::Value;

  struct Members {
    bool next() { return ++index < map.size; }
    std::string_view key() const { return Node{map.ptr[index].key}.string(); }
    Node value() const { return {map.ptr[index].val}; }
    Value key_value() const {
      Value key;
      serbench::extract(Node{map.ptr[index].key}, key);
      return key;
    }

    msgpack::object_map map;
    std::int64_t index = -1;
  };

  Kind kind() const {
    switch (object.type) {
      case msgpack::type::NIL:
        return Kind::kNull;
      case msgpack::type::BOOLEAN:
        return Kind::kBool;
      case msgpack::type::POSITIVE_INTEGER:
        return Kind::kUint;
      case msgpack::type::NEGATIVE_INTEGER:
        return Kind::kInt;
      case msgpack::type::FLOAT32:
      case msgpack::type::FLOAT64:
        return Kind::kFloat;
      case msgpack::type::STR:
        return Kind::kString;
      case msgpack::type::BIN:
        return Kind::kBytes;
      case msgpack::type::ARRAY:
        return Kind::kList;
      case msgpack::type::MAP:
        return Kind::kMap;
      default:
        return Kind::kOther;
    }
  }
  bool boolean() const { return object.as<bool>(); }
  std::int64_t int64() const { return object.as<std::int64_t>(); }
  std::uint64_t uint64() const { return object.as<std::uint64_t>(); }
  double float64() const { return object.as<double>(); }
  std::string_view string() const { return object.as<std::string_view>(); }
  serbench::Bytes bytes() const { return serbench::bytes(string()); }
  Members members() const { return {.map = as(msgpack::type::MAP).map}; }
  void items(auto&& visit) const {
    const msgpack::object_array array = as(msgpack::type::ARRAY).array;
    for (const msgpack::object& item : std::span(array.ptr, array.size)) {
      visit(Node{item});
    }
  }
  Value other() const {
    const msgpack::object_ext ext = object.via.ext;
    return Value::tagged("ext", Value::List{ext.type(), Value::blob({ext.data(), ext.size})});
  }

  const msgpack::object::union_type& as(msgpack::type::object_type type) const {
    if (object.type != type) {
      throw msgpack::type_error();
    }
    return object.via;
  }

  const msgpack::object& object;
};

// A large record that the type uses in several places is compiled once.
template <class S>
  requires S::kOutlined
[[gnu::flatten, gnu::noinline]] void extract(Node node, S& record) {
  serbench::detail::extract_struct(node, record);
}
