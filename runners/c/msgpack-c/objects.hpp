// msgpack_object as a builder and as a node.
#pragma once

#include <msgpack.h>

#include <serbench/serbench.hpp>
#include <span>

// Strings refer to the domain's.
struct Builder {
  using Node = msgpack_object;

  static Node null() { return {.type = MSGPACK_OBJECT_NIL}; }
  static Node boolean(bool flag) { return {MSGPACK_OBJECT_BOOLEAN, {.boolean = flag}}; }
  static Node int64(std::int64_t number) {
    return number < 0 ? Node{MSGPACK_OBJECT_NEGATIVE_INTEGER, {.i64 = number}} : uint64(number);
  }
  static Node uint64(std::uint64_t number) {
    return {MSGPACK_OBJECT_POSITIVE_INTEGER, {.u64 = number}};
  }
  static Node float32(float number) { return {MSGPACK_OBJECT_FLOAT32, {.f64 = number}}; }
  static Node float64(double number) { return {MSGPACK_OBJECT_FLOAT64, {.f64 = number}}; }
  static Node string(std::string_view text) {
    return {MSGPACK_OBJECT_STR, {.str = {static_cast<std::uint32_t>(text.size()), text.data()}}};
  }
  static Node bytes(serbench::Bytes data) {
    return {MSGPACK_OBJECT_BIN, {.bin = {static_cast<std::uint32_t>(data.size()), data.chars()}}};
  }
  Node list(std::size_t count) const {
    return {MSGPACK_OBJECT_ARRAY, {.array = {0, room_for<msgpack_object>(count)}}};
  }
  Node map(std::size_t count) const {
    return {MSGPACK_OBJECT_MAP, {.map = {0, room_for<msgpack_object_kv>(count)}}};
  }
  static void append(Node& list, Node item) { list.via.array.ptr[list.via.array.size++] = item; }
  static void insert(Node& map, std::string_view key, Node member) {
    map.via.map.ptr[map.via.map.size++] = {string(key), member};
  }

  template <class Item>
  Item* room_for(std::size_t count) const {
    return static_cast<Item*>(msgpack_zone_malloc(zone, count * sizeof(Item)));
  }

  msgpack_zone* zone;
};

struct Node {
  using Kind = serbench::Kind;
  using Value = serbench::Value;

  struct Members {
    bool next() { return (pair = pair == nullptr ? first : pair + 1) != end; }
    std::string_view key() const { return Node{&pair->key}.string(); }
    Node value() const { return {&pair->val}; }
    Value key_value() const {
      Value name;
      serbench::extract(Node{&pair->key}, name);
      return name;
    }

    const msgpack_object_kv* first;
    const msgpack_object_kv* end;
    const msgpack_object_kv* pair = nullptr;
  };

  Kind kind() const {
    // In the order of msgpack_object_type.
    using enum serbench::Kind;
    static constexpr std::array kKinds{kNull, kBool, kUint,  kInt,   kFloat, kString,
                                       kList, kMap,  kBytes, kOther, kFloat};
    return kKinds[object->type];
  }
  bool boolean() const { return as(Kind::kBool).boolean; }
  std::int64_t int64() const {
    return kind() == Kind::kInt ? object->via.i64 : static_cast<std::int64_t>(uint64());
  }
  std::uint64_t uint64() const { return as(Kind::kUint).u64; }
  double float64() const {
    return kind() == Kind::kFloat ? object->via.f64 : static_cast<double>(int64());
  }
  std::string_view string() const { return {as(Kind::kString).str.ptr, object->via.str.size}; }
  serbench::Bytes bytes() const { return {as(Kind::kBytes).bin.ptr, object->via.bin.size}; }
  Members members() const {
    const msgpack_object_map map = as(Kind::kMap).map;
    return {.first = map.ptr, .end = map.ptr + map.size};
  }
  void items(auto&& visit) const {
    for (const msgpack_object& item :
         std::span(as(Kind::kList).array.ptr, object->via.array.size)) {
      visit(Node{&item});
    }
  }
  Value other() const {
    if (msgpack_timestamp time; msgpack_object_to_timestamp(object, &time)) {
      return Value::tagged("timestamp", Value::List{time.tv_sec, time.tv_nsec});
    }
    const msgpack_object_ext held = object->via.ext;
    return Value::tagged("ext", Value::List{held.type, Value::blob({held.ptr, held.size})});
  }

  const msgpack_object_union& as(Kind expected) const {
    if (kind() != expected) {
      serbench::mismatch("another kind of value in", "an object");
    }
    return object->via;
  }

  const msgpack_object* object;
};
