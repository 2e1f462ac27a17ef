// RapidJSON's writer and DOM, as a sink, a builder and a node.
#pragma once

#include <rapidjson/document.h>

#include <serbench/serbench.hpp>

inline rapidjson::SizeType size_of(std::size_t size) {
  return static_cast<rapidjson::SizeType>(size);
}

template <class Writer>
struct Sink {
  void null() { writer.Null(); }
  void boolean(bool flag) { writer.Bool(flag); }
  void int32(std::int32_t number) { writer.Int(number); }
  void int64(std::int64_t number) { writer.Int64(number); }
  void uint64(std::uint64_t number) { writer.Uint64(number); }
  void float64(double number) {
    if (!writer.Double(number)) {
      serbench::reject("the writer refused a number");
    }
  }
  void string(std::string_view text) { writer.String(text.data(), size_of(text.size())); }
  void begin_list(std::size_t /*count*/) { writer.StartArray(); }
  void end_list() { writer.EndArray(); }
  void begin_map(std::size_t /*count*/) { writer.StartObject(); }
  void end_map() { writer.EndObject(); }
  void key(std::string_view name) { writer.Key(name.data(), size_of(name.size())); }

  Writer& writer;
};

struct Builder {
  using Node = rapidjson::Value;

  static Node null() { return {}; }
  static Node boolean(bool flag) { return Node(flag); }
  static Node int64(std::int64_t number) { return Node(number); }
  static Node uint64(std::uint64_t number) { return Node(number); }
  static Node float64(double number) { return Node(number); }
  static Node string(std::string_view text) { return {text.data(), size_of(text.size())}; }
  Node copied_string(std::string_view text) { return {text.data(), size_of(text.size()), pool}; }
  Node list(std::size_t count) {
    Node node(rapidjson::kArrayType);
    node.Reserve(size_of(count), pool);
    return node;
  }
  Node map(std::size_t count) {
    Node node(rapidjson::kObjectType);
    node.MemberReserve(size_of(count), pool);
    return node;
  }
  void append(Node& list, Node item) { list.PushBack(item, pool); }
  void insert(Node& map, std::string_view key, Node member) {
    map.AddMember(string(key), member, pool);
  }

  rapidjson::MemoryPoolAllocator<> pool;
};

// RapidJSON's getters only assert, so the type is checked first, as its tutorial says.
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
    std::string_view key() const { return {at->name.GetString(), at->name.GetStringLength()}; }
    Node value() const { return {at->value}; }

    rapidjson::Value::ConstMemberIterator ahead;
    rapidjson::Value::ConstMemberIterator end;
    rapidjson::Value::ConstMemberIterator at{};
  };

  Kind kind() const {
    switch (value.GetType()) {
      case rapidjson::kFalseType:
      case rapidjson::kTrueType:
        return Kind::kBool;
      case rapidjson::kNumberType:
        if (value.IsDouble()) {
          return Kind::kFloat;
        }
        return value.IsInt64() ? Kind::kInt : Kind::kUint;
      case rapidjson::kStringType:
        return Kind::kString;
      case rapidjson::kArrayType:
        return Kind::kList;
      case rapidjson::kObjectType:
        return Kind::kMap;
      default:
        return Kind::kNull;
    }
  }
  bool boolean() const { return checked(value.IsBool()).GetBool(); }
  std::int64_t int64() const { return checked(value.IsInt64()).GetInt64(); }
  std::uint64_t uint64() const { return checked(value.IsUint64()).GetUint64(); }
  double float64() const { return checked(value.IsNumber()).GetDouble(); }
  std::string_view string() const {
    return {checked(value.IsString()).GetString(), value.GetStringLength()};
  }
  Members members() const {
    return {.ahead = checked(value.IsObject()).MemberBegin(), .end = value.MemberEnd()};
  }
  void items(auto&& visit) const {
    for (const rapidjson::Value& item : checked(value.IsArray()).GetArray()) {
      visit(Node{item});
    }
  }
  const rapidjson::Value& checked(bool right_type) const {
    if (!right_type) {
      serbench::mismatch("a value of another type in", "the document");
    }
    return value;
  }

  const rapidjson::Value& value;
};
