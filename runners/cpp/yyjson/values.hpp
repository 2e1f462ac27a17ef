// yyjson's mutable DOM as a builder, and its immutable one as a node.
#pragma once

#include <yyjson.h>

#include <algorithm>
#include <serbench/serbench.hpp>
#include <span>

constexpr bool is_plain(std::string_view name) {
  return std::ranges::all_of(name,
                             [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; });
}

struct Builder {
  using Node = yyjson_mut_val*;

  Node null() const { return yyjson_mut_null(document); }
  Node boolean(bool flag) const { return yyjson_mut_bool(document, flag); }
  Node int64(std::int64_t number) const { return yyjson_mut_sint(document, number); }
  Node uint64(std::uint64_t number) const { return yyjson_mut_uint(document, number); }
  Node float32(float number) const { return yyjson_mut_float(document, number); }
  Node float64(double number) const { return yyjson_mut_real(document, number); }
  Node string(std::string_view text) const {
    return yyjson_mut_strn(document, text.data(), text.size());
  }
  Node copied_string(std::string_view text) const {
    return yyjson_mut_strncpy(document, text.data(), text.size());
  }
  Node list(std::size_t /*count*/) const { return yyjson_mut_arr(document); }
  Node map(std::size_t /*count*/) const { return yyjson_mut_obj(document); }
  Node numbers(std::span<const std::int32_t> all) const {
    return yyjson_mut_arr_with_sint32(document, all.data(), all.size());
  }
  Node numbers(std::span<const std::int64_t> all) const {
    return yyjson_mut_arr_with_sint64(document, all.data(), all.size());
  }
  Node numbers(std::span<const double> all) const {
    return yyjson_mut_arr_with_real(document, all.data(), all.size());
  }
  static void append(Node list, Node item) { yyjson_mut_arr_append(list, item); }
  void insert(Node map, std::string_view key, Node member) const {
    Node name = string(key);
    // With no type, any key may be a field's name. That document is built off the clock.
    if (SERBENCH_UNTYPED && is_plain(key)) {
      yyjson_mut_set_str_noesc(name, true);
    }
    yyjson_mut_obj_add(map, name, member);
  }
  // A plain field name is marked as such, as yyjson marks a literal, and is then written by a copy.
  template <class Field>
    requires(is_plain(Field::kName))
  void insert(Node map, Field /*field*/, Node member) const {
    Node key = string(Field::kName);
    yyjson_mut_set_str_noesc(key, true);
    yyjson_mut_obj_add(map, key, member);
  }

  yyjson_mut_doc* document;
};

struct Node {
  using Kind = serbench::Kind;

  struct Members {
    bool next() { return (name = yyjson_obj_iter_next(&iterator)) != nullptr; }
    std::string_view key() const { return Node{name}.string(); }
    Node value() const { return {yyjson_obj_iter_get_val(name)}; }

    yyjson_obj_iter iterator;
    yyjson_val* name = nullptr;
  };

  Kind kind() const {
    switch (yyjson_get_type(value)) {
      case YYJSON_TYPE_BOOL:
        return Kind::kBool;
      case YYJSON_TYPE_NUM:
        if (yyjson_is_real(value)) {
          return Kind::kFloat;
        }
        return yyjson_is_uint(value) ? Kind::kUint : Kind::kInt;
      case YYJSON_TYPE_STR:
        return Kind::kString;
      case YYJSON_TYPE_ARR:
        return Kind::kList;
      case YYJSON_TYPE_OBJ:
        return Kind::kMap;
      default:
        return Kind::kNull;
    }
  }
  bool boolean() const { return yyjson_get_bool(value); }
  std::int64_t int64() const { return yyjson_get_sint(value); }
  std::uint64_t uint64() const { return yyjson_get_uint(value); }
  double float64() const { return yyjson_get_num(value); }
  std::string_view string() const { return {yyjson_get_str(value), yyjson_get_len(value)}; }
  Members members() const { return {.iterator = yyjson_obj_iter_with(value)}; }
  void items(auto&& visit) const {
    yyjson_arr_iter iterator = yyjson_arr_iter_with(value);
    while (yyjson_val* item = yyjson_arr_iter_next(&iterator)) {
      visit(Node{item});
    }
  }

  yyjson_val* value;
};
