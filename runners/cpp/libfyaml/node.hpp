// Reads a node of a libfyaml document.
#pragma once

#include <libfyaml/libfyaml-core.h>

#include <cstdlib>
#include <memory>
#include <serbench/extract.hpp>

#include "scalar.hpp"

namespace fyaml {

using serbench::Kind;

struct Node : Scalar {
  struct Members {
    bool next() { return (pair = fy_node_mapping_iterate(map, &place)) != nullptr; }
    Node name() const { return Node(fy_node_pair_key(pair)); }
    std::string_view key() const { return name().string(); }
    serbench::Value key_value() const {
      serbench::Value key;
      serbench::extract(name(), key);
      return key;
    }
    Node value() const { return Node(fy_node_pair_value(pair)); }

    fy_node* map;
    void* place = nullptr;
    fy_node_pair* pair = nullptr;
  };

  explicit Node(fy_node* held) : node(held) {}

  Kind kind() const {
    if (fy_node_is_sequence(node)) {
      return Kind::kList;
    }
    return fy_node_is_mapping(node) ? Kind::kMap : scalar_kind();
  }
  bool is_plain() const { return fy_node_get_style(node) == FYNS_PLAIN; }
  std::string_view string() const {
    std::size_t size = 0;
    const char* text = fy_node_get_scalar(node, &size);
    return {text, size};
  }
  serbench::Value other() const { return serbench::Value::BigInt{std::string(string())}; }
  Members members() const { return {.map = node}; }
  void items(auto&& visit) const {
    void* place = nullptr;
    while (fy_node* item = fy_node_sequence_iterate(node, &place)) {
      visit(Node(item));
    }
  }

  Kind number_kind() const {
    if (string().find_first_of(".eE") != std::string_view::npos) {
      return Kind::kFloat;
    }
    if (number_in<std::int64_t>(string())) {
      return Kind::kInt;
    }
    return number_in<std::uint64_t>(string()) ? Kind::kUint : Kind::kOther;
  }

  std::string_view tag() const {
    const char* text = fy_node_get_tag0(node);
    return text == nullptr ? "" : text;
  }

  Kind tagged_kind() const {
    static const std::map<std::string_view, Kind> kKinds{
        {"tag:yaml.org,2002:null", Kind::kNull},
        {"tag:yaml.org,2002:bool", Kind::kBool},
        {"tag:yaml.org,2002:int", Kind::kInt},
        {"tag:yaml.org,2002:float", Kind::kFloat},
    };
    const auto found = kKinds.find(tag());
    return found == kKinds.end() ? Kind::kString : found->second;
  }

  // The one place where libfyaml gives a plain scalar a type is its conversion to JSON.
  Kind scalar_kind() const {
    if (!tag().empty()) {
      return tagged_kind();
    }
    if (fy_node_is_null(node)) {
      return Kind::kNull;
    }
    if (!is_plain()) {
      return Kind::kString;
    }
    const std::unique_ptr<char, void (*)(void*)> json(
        fy_emit_node_to_string(node, FYECF_MODE_JSON_ONELINE), std::free);
    switch (json ? *json : '"') {
      case '"':
        return Kind::kString;
      case 'n':
        return Kind::kNull;
      case 't':
      case 'f':
        return Kind::kBool;
      default:
        return number_kind();
    }
  }

  fy_node* node;
};

// libfyaml unescapes and folds a scalar only when its text is first read. Sets
// `unresolved` on meeting an alias or a merge key.
inline void read_all_text(Node parent, bool& unresolved) {
  if (fy_node_is_sequence(parent.node)) {
    parent.items([&](Node item) { read_all_text(item, unresolved); });
  } else if (fy_node_is_mapping(parent.node)) {
    for (auto members = parent.members(); members.next();) {
      read_all_text(members.name(), unresolved);
      read_all_text(members.value(), unresolved);
    }
  } else {
    const std::string_view text = parent.string();
    unresolved |= text == "<<" || fy_node_get_style(parent.node) == FYNS_ALIAS;
  }
}

}  // namespace fyaml
