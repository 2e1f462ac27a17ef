// Builds and reads trees of cbor_item_t.
#pragma once

#include <cbor.h>

#include <serbench/serbench.hpp>
#include <span>

// Each new item's one reference moves to its parent.
struct Builder {
  using Node = cbor_item_t*;

  static Node null() { return cbor_new_null(); }
  static Node boolean(bool flag) { return cbor_build_bool(flag); }
  // An item is written at the width that it was built with.
  static Node uint64(std::uint64_t number) {
    if (number <= UINT8_MAX) {
      return cbor_build_uint8(number);
    }
    if (number <= UINT16_MAX) {
      return cbor_build_uint16(number);
    }
    return number <= UINT32_MAX ? cbor_build_uint32(number) : cbor_build_uint64(number);
  }
  static Node int64(std::int64_t number) {
    Node item = uint64(number < 0 ? ~number : number);
    if (number < 0) {
      cbor_mark_negint(item);
    }
    return item;
  }
  static Node float32(float number) { return cbor_build_float4(number); }
  static Node float64(double number) { return cbor_build_float8(number); }
  static Node string(std::string_view text) { return cbor_build_stringn(text.data(), text.size()); }
  static Node bytes(serbench::Bytes data) {
    return cbor_build_bytestring(data.data(), data.size());
  }
  static Node list(std::size_t count) { return cbor_new_definite_array(count); }
  static Node map(std::size_t count) { return cbor_new_definite_map(count); }
  static void append(Node list, Node item) {
    if (!cbor_array_push(list, cbor_move(item))) {
      throw std::bad_alloc();
    }
  }
  static void insert(Node map, std::string_view key, Node member) {
    if (!cbor_map_add(map, {.key = cbor_move(string(key)), .value = cbor_move(member)})) {
      throw std::bad_alloc();
    }
  }
};

struct ItemNode {
  using Kind = serbench::Kind;
  using Value = serbench::Value;

  struct Members {
    bool next() { return ++index < std::ssize(pairs); }
    std::string_view key() const { return ItemNode{pairs[index].key}.string(); }
    Value key_value() const { return ItemNode{pairs[index].key}.untyped(); }
    ItemNode value() const { return {pairs[index].value}; }

    std::span<cbor_pair> pairs;
    std::ptrdiff_t index = -1;
  };

  Kind kind() const {
    switch (cbor_typeof(item)) {
      case CBOR_TYPE_UINT:
        return Kind::kUint;
      case CBOR_TYPE_NEGINT:
        return cbor_get_int(item) <= INT64_MAX ? Kind::kInt : Kind::kOther;
      case CBOR_TYPE_BYTESTRING:
        return Kind::kBytes;
      case CBOR_TYPE_STRING:
        return Kind::kString;
      case CBOR_TYPE_ARRAY:
        return Kind::kList;
      case CBOR_TYPE_MAP:
        return Kind::kMap;
      default:
        break;
    }
    if (cbor_is_float(item)) {
      return Kind::kFloat;
    }
    if (cbor_is_bool(item)) {
      return Kind::kBool;
    }
    return cbor_is_null(item) ? Kind::kNull : Kind::kOther;
  }
  bool boolean() const { return cbor_get_bool(item); }
  std::uint64_t uint64() const { return cbor_get_int(item); }
  std::int64_t int64() const {
    return static_cast<std::int64_t>(cbor_isa_negint(item) ? ~uint64() : uint64());
  }
  double float64() const { return cbor_float_get_float(item); }
  std::string_view string() const { return bytes().text(); }
  serbench::Bytes bytes() const {
    if (cbor_isa_string(item)) {
      return cbor_string_is_definite(item)
                 ? serbench::bytes(cbor_string_handle(item), cbor_string_length(item))
                 : join({cbor_string_chunks_handle(item), cbor_string_chunk_count(item)});
    }
    return cbor_bytestring_is_definite(item)
               ? serbench::bytes(cbor_bytestring_handle(item), cbor_bytestring_length(item))
               : join({cbor_bytestring_chunks_handle(item), cbor_bytestring_chunk_count(item)});
  }
  Members members() const { return {.pairs = {cbor_map_handle(item), cbor_map_size(item)}}; }
  void items(auto&& visit) const {
    // The accessors do not check, and another writer may put a tagged array here.
    if (!cbor_isa_array(item)) {
      serbench::mismatch("another kind of item in place of", "a list");
    }
    for (const cbor_item_t* child : std::span(cbor_array_handle(item), cbor_array_size(item))) {
      visit(ItemNode{child});
    }
  }
  Value other() const;
  Value untyped() const {
    Value value;
    serbench::extract(*this, value);
    return value;
  }

  static serbench::Bytes join(std::span<cbor_item_t*> chunks) {
    static std::string joined;
    joined.clear();
    for (const cbor_item_t* chunk : chunks) {
      joined += ItemNode{chunk}.string();
    }
    return serbench::bytes(joined);
  }

  const cbor_item_t* item;
};

// The library interprets no tag.
inline serbench::Value ItemNode::other() const {
  if (cbor_isa_tag(item)) {
    const ItemNode content{cbor_move(cbor_tag_item(item))};
    return Value::tagged("cbor", Value::List{cbor_tag_value(item), content.untyped()});
  }
  if (cbor_isa_negint(item)) {
    return Value::BigInt{uint64() == UINT64_MAX ? "-18446744073709551616"
                                                : "-" + std::to_string(uint64() + 1)};
  }
  return cbor_is_undef(item) ? Value::tagged("undefined", {})
                             : Value::tagged("simple", cbor_ctrl_value(item));
}
