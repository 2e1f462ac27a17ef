// simdjson's two readers, as nodes.
#pragma once

#include <simdjson.h>

#include <algorithm>
#include <optional>
#include <serbench/serbench.hpp>

struct DomNode {
  using Kind = serbench::Kind;

  struct Members {
    bool next() {
      if (std::exchange(started, true)) {
        ++at;
      }
      return at != end;
    }
    std::string_view key() const { return at.key(); }
    DomNode value() const { return {at.value()}; }

    simdjson::dom::object::iterator at;
    simdjson::dom::object::iterator end;
    bool started = false;
  };

  Kind kind() const {
    using enum simdjson::dom::element_type;
    switch (element.type()) {
      case NULL_VALUE:
        return Kind::kNull;
      case BOOL:
        return Kind::kBool;
      case INT64:
        return Kind::kInt;
      case UINT64:
        return Kind::kUint;
      case DOUBLE:
        return Kind::kFloat;
      case STRING:
        return Kind::kString;
      case ARRAY:
        return Kind::kList;
      case OBJECT:
        return Kind::kMap;
      default:
        return Kind::kOther;
    }
  }
  bool boolean() const { return element.get_bool(); }
  std::int64_t int64() const { return element.get_int64(); }
  std::uint64_t uint64() const { return element.get_uint64(); }
  double float64() const { return element.get_double(); }
  std::string_view string() const { return element.get_string(); }
  Members members() const {
    const simdjson::dom::object object = element.get_object();
    return {.at = object.begin(), .end = object.end()};
  }
  void items(auto&& visit) const {
    for (const simdjson::dom::element item : simdjson::dom::array(element)) {
      visit(DomNode{item});
    }
  }

  simdjson::dom::element element;
};

// On-Demand compares keys as they are written.
inline std::string escaped(std::string_view name) {
  simdjson::builder::string_builder builder;
  builder.escape_and_append(name);
  return builder;
}

consteval bool is_plain(std::string_view name) {
  return std::ranges::none_of(name,
                              [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; });
}

struct OnDemandNode {
  using Kind = serbench::Kind;

  struct Members {
    bool next() {
      if (std::exchange(started, true)) {
        ++at;
      }
      if (at == end) {
        return false;
      }
      field = *at;
      name = field.unescaped_key(/*allow_replacement=*/false);
      return true;
    }
    std::string_view key() const { return name; }
    OnDemandNode value() { return {field.value()}; }

    simdjson::ondemand::object_iterator at;
    simdjson::ondemand::object_iterator end;
    simdjson::ondemand::field field{};
    std::string_view name{};
    bool started = false;
  };

  // Called only to choose a union's alternative, for which all numbers are one kind.
  Kind kind() {
    using enum simdjson::ondemand::json_type;
    switch (value.type().value()) {
      case boolean:
        return Kind::kBool;
      case number:
        return Kind::kFloat;
      case string:
        return Kind::kString;
      case array:
        return Kind::kList;
      case object:
        return Kind::kMap;
      default:
        return Kind::kOther;
    }
  }
  bool is_null() { return value.is_null(); }
  bool boolean() { return value.get_bool(); }
  std::int64_t int64() { return value.get_int64(); }
  std::uint64_t uint64() { return value.get_uint64(); }
  double float64() { return value.get_double(); }
  std::string_view string() { return value.get_string(); }
  template <class Field>
  std::optional<OnDemandNode> find(Field /*field*/) {
    std::string_view key = Field::kName;
    if constexpr (!is_plain(Field::kName)) {
      static const std::string kEscaped = escaped(Field::kName);
      key = kEscaped;
    }
    auto member = value[key];
    if (member.error() == simdjson::NO_SUCH_FIELD) {
      return std::nullopt;
    }
    return OnDemandNode{member.value()};
  }
  Members members() {
    simdjson::ondemand::object object = value.get_object();
    return {.at = object.begin(), .end = object.end()};
  }
  void items(auto&& visit) {
    for (const simdjson::ondemand::value item : value.get_array()) {
      visit(OnDemandNode{item});
    }
  }

  simdjson::ondemand::value value;
};

// A large record that the type uses in several places is compiled once.
template <class S>
  requires S::kOutlined
[[gnu::flatten, gnu::noinline]] void extract(OnDemandNode node, S& record) {
  serbench::detail::extract_struct(node, record);
}
