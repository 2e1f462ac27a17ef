// Reads a YAML::Node by its tag and yaml-cpp's own conversions.
#pragma once

#include <yaml-cpp/yaml.h>

#include <serbench/extract.hpp>

namespace yaml_cpp {

using serbench::Kind;

struct Node {
  struct Members {
    bool next() {
      if (place == end) {
        return false;
      }
      member.emplace(*place);
      ++place;
      return true;
    }
    std::string_view key() const { return member->first.Scalar(); }
    serbench::Value key_value() const {
      serbench::Value name;
      serbench::extract(Node{.node = member->first, .depth = depth}, name);
      return name;
    }
    Node value() const { return {.node = member->second, .depth = depth}; }

    YAML::const_iterator place;
    YAML::const_iterator end;
    int depth = 0;
    std::optional<std::pair<YAML::Node, YAML::Node>> member;
  };

  Kind kind() const {
    // Deeper than the parser goes, so an alias leads back to a node that holds it.
    constexpr int kCycle = 2048;
    if (depth > kCycle) {
      serbench::unsupported("a value cannot hold itself");
    }
    switch (node.Type()) {
      case YAML::NodeType::Sequence:
        return Kind::kList;
      case YAML::NodeType::Map:
        return Kind::kMap;
      case YAML::NodeType::Scalar:
        return scalar_kind();
      default:
        return Kind::kNull;
    }
  }
  bool is_null() const { return node.IsNull(); }
  bool boolean() const { return as<bool>(); }
  std::int64_t int64() const { return as<std::int64_t>(); }
  std::uint64_t uint64() const { return as<std::uint64_t>(); }
  float float32() const { return as<float>(); }
  double float64() const { return as<double>(); }
  std::string_view string() const { return node.Scalar(); }
  serbench::Value other() const {
    const auto binary = as<YAML::Binary>();
    return serbench::Value::blob(serbench::bytes(binary));
  }
  Members members() const { return {.place = node.begin(), .end = node.end(), .depth = depth + 1}; }
  void items(auto&& visit) const {
    for (const YAML::Node& item : node) {
      visit(Node{.node = item, .depth = depth + 1});
    }
  }

  template <class V>
  V as() const {
    try {
      return node.as<V>();
    } catch (const YAML::BadConversion& error) {
      serbench::reject(error.what());
    }
  }

  template <class V>
  bool converts() const {
    V ignored{};
    return YAML::convert<V>::decode(node, ignored);
  }

  // yaml-cpp tags a plain scalar "?", and leaves its type to whichever conversion takes it.
  Kind scalar_kind() const {
    const std::string& tag = node.Tag();
    const bool plain = tag == "?";
    if (plain ? converts<std::int64_t>() : tag == "tag:yaml.org,2002:int") {
      return converts<std::int64_t>() ? Kind::kInt : Kind::kUint;
    }
    if (plain && converts<std::uint64_t>()) {
      return Kind::kUint;
    }
    if (plain ? converts<double>() : tag == "tag:yaml.org,2002:float") {
      return Kind::kFloat;
    }
    if (plain ? converts<bool>() : tag == "tag:yaml.org,2002:bool") {
      return Kind::kBool;
    }
    if (tag == "tag:yaml.org,2002:null") {
      return Kind::kNull;
    }
    return tag == "tag:yaml.org,2002:binary" ? Kind::kOther : Kind::kString;
  }

  const YAML::Node& node;
  int depth = 0;
};

}  // namespace yaml_cpp
