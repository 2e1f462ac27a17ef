// Boost.JSON's DOM, as a builder and a node.
#pragma once

#include <boost/json/value.hpp>
#include <serbench/serbench.hpp>

namespace json = boost::json;

struct Builder {
  using Node = json::value;

  Node null() const { return Node(storage); }
  Node boolean(bool flag) const { return scalar(flag); }
  Node int64(std::int64_t number) const { return scalar(number); }
  Node uint64(std::uint64_t number) const { return scalar(number); }
  Node float64(double number) const { return scalar(number); }
  Node string(std::string_view text) const { return scalar(json::string_view(text)); }
  Node list(std::size_t count) const {
    Node node(json::array_kind, storage);
    node.get_array().reserve(count);
    return node;
  }
  Node map(std::size_t count) const { return json::object(count, storage); }
  static void append(Node& list, Node&& item) { list.get_array().push_back(std::move(item)); }
  static void insert(Node& map, std::string_view key, Node&& member) {
    map.get_object().emplace(key, std::move(member));
  }
  // NOLINTNEXTLINE(modernize-return-braced-init-list): braces would make an array
  Node scalar(auto held) const { return Node(held, storage); }

  json::storage_ptr storage;
};

struct Node {
  using Kind = serbench::Kind;

  struct Members {
    bool next() {
      if (ahead == end) {
        return false;
      }
      at = ahead++;
      return true;
    }
    std::string_view key() const { return at->key(); }
    Node value() const { return {at->value()}; }

    json::object::const_iterator ahead;
    json::object::const_iterator end;
    json::object::const_iterator at = nullptr;
  };

  Kind kind() const {
    switch (value.kind()) {
      case json::kind::bool_:
        return Kind::kBool;
      case json::kind::int64:
        return Kind::kInt;
      case json::kind::uint64:
        return Kind::kUint;
      case json::kind::double_:
        return Kind::kFloat;
      case json::kind::string:
        return Kind::kString;
      case json::kind::array:
        return Kind::kList;
      case json::kind::object:
        return Kind::kMap;
      default:
        return Kind::kNull;
    }
  }
  // The as_ functions, which throw on another kind, are calls into the library; these are inline.
  bool boolean() const { return value.is_bool() ? value.get_bool() : value.as_bool(); }
  std::int64_t int64() const { return value.is_int64() ? value.get_int64() : value.as_int64(); }
  std::uint64_t uint64() const { return value.to_number<std::uint64_t>(); }
  double float64() const {
    return value.is_double() ? value.get_double() : value.to_number<double>();
  }
  std::string_view string() const {
    return value.is_string() ? value.get_string() : value.as_string();
  }
  Members members() const {
    const json::object& object = value.is_object() ? value.get_object() : value.as_object();
    return {.ahead = object.begin(), .end = object.end()};
  }
  void items(auto&& visit) const {
    for (const json::value& item : value.is_array() ? value.get_array() : value.as_array()) {
      visit(Node{item});
    }
  }

  const json::value& value;
};
