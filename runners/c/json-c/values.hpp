// json-c's objects as a builder and as a node. A null is a null pointer.
#pragma once

#include <json-c/json.h>

#include <serbench/serbench.hpp>

struct Builder {
  using Node = json_object*;

  static Node null() { return json_object_new_null(); }
  static Node boolean(bool flag) { return json_object_new_boolean(static_cast<json_bool>(flag)); }
  static Node int64(std::int64_t number) { return json_object_new_int64(number); }
  static Node uint64(std::uint64_t number) { return json_object_new_uint64(number); }
  static Node float64(double number) { return json_object_new_double(number); }
  static Node string(std::string_view text) {
    return json_object_new_string_len(text.data(), static_cast<int>(text.size()));
  }
  static Node list(std::size_t count) {
    return json_object_new_array_ext(std::max(1, static_cast<int>(count)));
  }
  static Node map(std::size_t /*count*/) { return json_object_new_object(); }
  static void append(Node list, Node item) { json_object_array_add(list, item); }
  static void insert(Node map, std::string_view key, Node member) {
    if (SERBENCH_UNTYPED && key.contains('\0')) {
      serbench::unsupported("json-c's keys end at a NUL");
    }
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the SDK terminates it
    json_object_object_add_ex(map, key.data(), member,
                              JSON_C_OBJECT_ADD_KEY_IS_NEW | JSON_C_OBJECT_ADD_CONSTANT_KEY);
  }
};

struct Node {
  using Kind = serbench::Kind;

  struct Members {
    bool next() {
      entry = entry == nullptr ? lh_table_head(table) : lh_entry_next(entry);
      return entry != nullptr;
    }
    std::string_view key() const { return static_cast<const char*>(lh_entry_k(entry)); }
    Node value() const { return {static_cast<json_object*>(lh_entry_v(entry))}; }

    const lh_table* table;
    const lh_entry* entry = nullptr;
  };

  Kind kind() const {
    switch (json_object_get_type(object)) {
      case json_type_boolean:
        return Kind::kBool;
      case json_type_int:
        return int64() < 0 ? Kind::kInt : Kind::kUint;
      case json_type_double:
        return Kind::kFloat;
      case json_type_string:
        return Kind::kString;
      case json_type_array:
        return Kind::kList;
      case json_type_object:
        return Kind::kMap;
      default:
        return Kind::kNull;
    }
  }
  bool is_null() const { return object == nullptr; }
  bool boolean() const { return json_object_get_boolean(object) != 0; }
  std::int64_t int64() const { return json_object_get_int64(object); }
  std::uint64_t uint64() const { return json_object_get_uint64(object); }
  double float64() const { return json_object_get_double(object); }
  std::string_view string() const {
    return {json_object_get_string(object),
            static_cast<std::size_t>(json_object_get_string_len(object))};
  }
  Members members() const {
    const lh_table* table = json_object_get_object(object);
    if (table == nullptr) {
      serbench::mismatch("another kind of value in place of", "an object");
    }
    return {.table = table};
  }
  void items(auto&& visit) const {
    const array_list* list = json_object_get_array(object);
    if (list == nullptr) {
      serbench::mismatch("another kind of value in place of", "an array");
    }
    for (void* item : std::span(list->array, list->length)) {
      visit(Node{static_cast<json_object*>(item)});
    }
  }

  json_object* object;
};
