// JsonCpp's DOM, as a builder and a node.
#pragma once

#include <json/value.h>

#include <optional>
#include <serbench/serbench.hpp>

struct Builder {
  using Node = Json::Value;

  static Node null() { return {}; }
  static Node boolean(bool flag) { return flag; }
  static Node int64(std::int64_t number) { return Json::Int64{number}; }
  static Node uint64(std::uint64_t number) { return Json::UInt64{number}; }
  static Node float64(double number) { return number; }
  static Node string(std::string_view text) { return {text.data(), text.data() + text.size()}; }
  static Node list(std::size_t /*count*/) { return Json::arrayValue; }
  static Node map(std::size_t /*count*/) { return Json::objectValue; }
  static void append(Node& list, Node&& item) { list.append(std::move(item)); }
  static void insert(Node& map, std::string_view key, Node&& member) {
    *map.demand(key.data(), key.data() + key.size()) = std::move(member);
  }
  // A field's name is not copied.
  template <class Field>
    requires(!Field::kName.contains('\0'))
  static void insert(Node& map, Field /*field*/, Node&& member) {
    map[Json::StaticString(Field::kName.data())] = std::move(member);
  }
};

struct Node {
  using Kind = serbench::Kind;

  struct Members {
    bool next() {
      if (std::exchange(started, true)) {
        ++at;
      }
      return at != end;
    }
    std::string_view key() const {
      const char* last = nullptr;
      const char* first = at.memberName(&last);
      return {first, last};
    }
    Node value() const { return {*at}; }

    Json::Value::const_iterator at;
    Json::Value::const_iterator end;
    bool started = false;
  };

  Kind kind() const {
    switch (value.type()) {
      case Json::booleanValue:
        return Kind::kBool;
      case Json::intValue:
        return Kind::kInt;
      case Json::uintValue:
        return Kind::kUint;
      case Json::realValue:
        return Kind::kFloat;
      case Json::stringValue:
        return Kind::kString;
      case Json::arrayValue:
        return Kind::kList;
      case Json::objectValue:
        return Kind::kMap;
      default:
        return Kind::kNull;
    }
  }
  bool boolean() const { return value.asBool(); }
  std::int64_t int64() const { return value.asInt64(); }
  std::uint64_t uint64() const { return value.asUInt64(); }
  double float64() const { return value.asDouble(); }
  std::string_view string() const {
    const char* first = nullptr;
    const char* last = nullptr;
    value.getString(&first, &last);
    return {first, last};
  }
  Members members() const { return {.at = value.begin(), .end = value.end()}; }
  // An object keeps its members sorted, so a record's are looked up.
  std::optional<Node> find(std::string_view key) const {
    const Json::Value* member = value.find(key.data(), key.data() + key.size());
    return member == nullptr ? std::nullopt : std::optional(Node{*member});
  }
  void items(auto&& visit) const {
    for (const Json::Value& item : value) {
      visit(Node{item});
    }
  }

  const Json::Value& value;
};
