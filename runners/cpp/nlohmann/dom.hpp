// Builds and reads nlohmann::json, the one DOM behind every format.
#pragma once

#include <nlohmann/json.hpp>
#include <serbench/serbench.hpp>

using nlohmann::json;

// Where a format's types differ from the DOM's. Not template arguments, so that the walk over a
// data type is compiled once for all formats.
struct Dialect {
  bool base64 = false;
  bool signed_only = false;
  // A binary value with a subtype is an extension.
  bool extensions = false;
};

struct Builder {
  using Node = json;

  static json null() { return nullptr; }
  static json boolean(bool flag) { return flag; }
  static json int64(std::int64_t number) { return number; }
  json uint64(std::uint64_t number) const {
    const bool wrap = dialect.signed_only && !SERBENCH_UNTYPED;
    return wrap ? json(static_cast<std::int64_t>(number)) : json(number);
  }
  static json float64(double number) { return number; }
  static json string(std::string_view text) { return text; }
  json bytes(serbench::Bytes data) const {
    if (dialect.base64) {
      return string(serbench::to_base64(data));
    }
    return json::binary(serbench::ByteString(data.begin(), data.end()));
  }
  static json list(std::size_t count) {
    json list(json::value_t::array);
    list.get_ref<json::array_t&>().reserve(count);
    return list;
  }
  static json map(std::size_t /*count*/) { return json::value_t::object; }
  static void append(json& list, json&& item) { list.push_back(std::move(item)); }
  [[gnu::noinline]] static void insert(json& map, std::string_view key, json&& member) {
    map.get_ref<json::object_t&>().emplace(key, std::move(member));
  }

  Dialect dialect;
};

struct Node {
  using Kind = serbench::Kind;
  using Value = serbench::Value;

  struct Members {
    bool next() { return (at = std::exchange(started, true) ? std::next(at) : at) != end; }
    std::string_view key() const { return at->first; }
    Node value() const { return {at->second, dialect}; }

    json::object_t::const_iterator at;
    json::object_t::const_iterator end;
    const Dialect& dialect;
    bool started = false;
  };

  Kind kind() const {
    switch (value.type()) {
      case json::value_t::boolean:
        return Kind::kBool;
      case json::value_t::number_integer:
        return Kind::kInt;
      case json::value_t::number_unsigned:
        return Kind::kUint;
      case json::value_t::number_float:
        return Kind::kFloat;
      case json::value_t::string:
        return Kind::kString;
      case json::value_t::binary:
        return value.get_binary().has_subtype() && dialect.extensions ? Kind::kOther : Kind::kBytes;
      case json::value_t::array:
        return Kind::kList;
      case json::value_t::object:
        return Kind::kMap;
      default:
        return Kind::kNull;
    }
  }
  bool is_null() const { return value.is_null(); }
  bool boolean() const { return value.get<bool>(); }
  std::int64_t int64() const { return value.get<std::int64_t>(); }
  std::uint64_t uint64() const { return value.get<std::uint64_t>(); }
  double float64() const { return value.get<double>(); }
  std::string_view string() const { return value.get_ref<const json::string_t&>(); }
  serbench::Bytes bytes() const {
    static serbench::ByteString decoded;
    if (value.is_binary()) {
      return serbench::bytes(value.get_binary());
    }
    if (dialect.base64) {
      serbench::from_base64(string(), decoded);
    } else {
      value.get_to(decoded);  // UBJSON's bytes are an array of uint8.
    }
    return serbench::bytes(decoded);
  }
  Members members() const {
    const auto& object = value.get_ref<const json::object_t&>();
    return {.at = object.begin(), .end = object.end(), .dialect = dialect};
  }
  [[gnu::noinline]] std::optional<Node> find(std::string_view key) const {
    const auto found = value.find(key);
    return found == value.end() ? std::nullopt : std::optional(Node{*found, dialect});
  }
  void items(auto&& visit) const {
    for (const json& item : value.get_ref<const json::array_t&>()) {
      visit(Node{item, dialect});
    }
  }
  // The library hands MessagePack's signed extension type over as an unsigned byte.
  Value other() const {
    const auto type = static_cast<std::int8_t>(value.get_binary().subtype());
    return Value::tagged("ext", Value::List{type, Value::blob(bytes())});
  }

  const json& value;
  const Dialect& dialect;
};
