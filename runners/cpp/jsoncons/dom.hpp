// Reads jsoncons::json.
#pragma once

#include <jsoncons/basic_json.hpp>
#include <serbench/serbench.hpp>

#include "events.hpp"
#include "tags.hpp"

struct DomNode {
  using Kind = serbench::Kind;
  using Type = jsoncons::json_type;

  struct Members {
    bool next() { return (std::exchange(started, true) ? ++at : at) != end; }
    std::string_view key() const { return at->key(); }
    DomNode value() const { return {at->value(), standard}; }

    jsoncons::json::const_object_iterator at;
    jsoncons::json::const_object_iterator end;
    Standard standard;
    bool started = false;
  };

  Kind kind() const {
    if (SERBENCH_UNTYPED && tagged(value, standard)) {
      return Kind::kOther;
    }
    switch (value.type()) {
      case Type::boolean:
        return Kind::kBool;
      case Type::int64:
        return Kind::kInt;
      case Type::uint64:
        return Kind::kUint;
      case Type::float16:
      case Type::float64:
        return Kind::kFloat;
      case Type::string:
        return Kind::kString;
      case Type::byte_string:
        return Kind::kBytes;
      case Type::array:
        return Kind::kList;
      case Type::object:
        return Kind::kMap;
      default:
        return Kind::kNull;
    }
  }
  bool boolean() const { return value.as_bool(); }
  std::int64_t int64() const { return value.as_integer<std::int64_t>(); }
  std::uint64_t uint64() const { return value.as_integer<std::uint64_t>(); }
  double float64() const { return value.as_double(); }
  std::string_view string() const { return value.as_string_view(); }
  Members members() const {
    const auto range = value.object_range();
    return {.at = range.begin(), .end = range.end(), .standard = standard};
  }
  [[gnu::noinline]] std::optional<DomNode> find(std::string_view key) const {
    const auto found = value.find(key);
    if (found == value.object_range().end()) {
      return std::nullopt;
    }
    return DomNode{found->value(), standard};
  }
  void items(auto&& visit) const {
    for (const jsoncons::json& item : value.array_range()) {
      visit(DomNode{item, standard});
    }
  }
  serbench::Bytes bytes() const {
    return value.is_byte_string() ? serbench::bytes(value.as_byte_string_view())
                                  : stand_in_bytes(*this);
  }
  serbench::Value other() const { return *tagged(value, standard); }

  const jsoncons::json& value;
  Standard standard;
};
