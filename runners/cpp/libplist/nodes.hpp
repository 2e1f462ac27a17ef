// Builds and reads trees of plist_t.
#pragma once

#include <plist/plist.h>

#include <cstdlib>
#include <memory>
#include <serbench/serbench.hpp>

struct FreeTree {
  void operator()(plist_t root) const { plist_free(root); }
};

using Tree = std::unique_ptr<void, FreeTree>;

inline const char* to_c_string(std::string_view text) {
  if (SERBENCH_UNTYPED && text.contains('\0')) {
    serbench::unsupported("libplist's strings end at a NUL");
  }
  return text.data();  // The SDK terminates it.
}

struct Builder {
  using Node = plist_t;

  static Node null() { serbench::unsupported("a property list has no null"); }
  static Node boolean(bool flag) { return plist_new_bool(flag); }
  // Despite its name, this makes the format's signed 64-bit integer.
  static Node int64(std::int64_t number) { return plist_new_uint(number); }
  static Node float64(double number) { return plist_new_real(number); }
  static Node string(std::string_view text) { return plist_new_string(to_c_string(text)); }
  static Node bytes(serbench::Bytes data) { return plist_new_data(data.chars(), data.size()); }
  static Node list(std::size_t /*count*/) { return plist_new_array(); }
  static Node map(std::size_t /*count*/) { return plist_new_dict(); }
  static void append(Node list, Node item) { plist_array_append_item(list, item); }
  static void insert(Node map, std::string_view key, Node member) {
    plist_dict_set_item(map, to_c_string(key), member);
  }
};

// Iterators and the keys that they give are the caller's to free.
struct Free {
  void operator()(void* memory) const { std::free(memory); }
};

struct Node {
  using Kind = serbench::Kind;
  using Value = serbench::Value;

  struct Members {
    bool next() {
      plist_dict_next_item(map, iterator.get(), std::out_ptr(name), &member);
      return member != nullptr;
    }
    std::string_view key() const { return name.get(); }
    Node value() const { return {member}; }

    plist_t map;
    std::unique_ptr<void, Free> iterator{};
    std::unique_ptr<char, Free> name{};
    plist_t member = nullptr;
  };

  Kind kind() const {
    switch (plist_get_node_type(node)) {
      case PLIST_BOOLEAN:
        return Kind::kBool;
      case PLIST_UINT:
        return int64() < 0 && is_unsigned() ? Kind::kUint : Kind::kInt;
      case PLIST_REAL:
        return Kind::kFloat;
      case PLIST_STRING:
        return Kind::kString;
      case PLIST_DATA:
        return Kind::kBytes;
      case PLIST_ARRAY:
        return Kind::kList;
      case PLIST_DICT:
        return Kind::kMap;
      case PLIST_DATE:
      case PLIST_UID:
        return Kind::kOther;
      default:
        return Kind::kNull;
    }
  }
  bool boolean() const { return plist_bool_val_is_true(node) != 0; }
  std::uint64_t uint64() const { return get(plist_get_uint_val); }
  std::int64_t int64() const { return static_cast<std::int64_t>(uint64()); }
  double float64() const { return get(plist_get_real_val); }
  std::string_view string() const { return view(plist_get_string_ptr); }
  serbench::Bytes bytes() const { return serbench::bytes(view(plist_get_data_ptr)); }
  Members members() const {
    Members members{.map = node};
    plist_dict_new_iter(node, std::out_ptr(members.iterator));
    return members;
  }
  // Unlike the iterator, this copies no key.
  std::optional<Node> find(std::string_view key) const {
    plist_t member = plist_dict_get_item(node, key.data());
    return member == nullptr ? std::nullopt : std::optional(Node{member});
  }
  void items(auto&& visit) const {
    const std::unique_ptr<void, Free> iterator(get(plist_array_new_iter));
    plist_t item = nullptr;
    while (plist_array_next_item(node, iterator.get(), &item), item != nullptr) {
      visit(Node{item});
    }
  }
  Value other() const {
    if (plist_get_node_type(node) == PLIST_UID) {
      return Value::tagged("uid", get(plist_get_uid_val));
    }
    constexpr std::int64_t kSecondsTo2001 = 978'307'200;
    std::int32_t seconds = 0;
    std::int32_t micros = 0;
    plist_get_date_val(node, &seconds, &micros);
    return Value::tagged("timestamp", Value::List{kSecondsTo2001 + seconds, micros * 1000});
  }

  // No getter tells an integer above 2^63 from a negative one, but they compare unequal.
  bool is_unsigned() const {
    const Tree negative(Builder::int64(int64()));
    return plist_compare_node_value(node, negative.get()) == 0;
  }
  template <class V>
  V get(void (*getter)(plist_t, V*)) const {
    V value{};
    getter(node, &value);
    return value;
  }
  std::string_view view(const char* (*getter)(plist_t, std::uint64_t*)) const {
    std::uint64_t size = 0;
    const char* data = getter(node, &size);
    return {data, size};
  }

  plist_t node;
};
