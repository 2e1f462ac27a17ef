// Shared records. A node that a document holds twice is written with an anchor and an alias, and
// an alias is read as the very node of its anchor.
#pragma once

#include <serbench/build.hpp>
#include <serbench/graph.hpp>
#include <unordered_map>

#include "node.hpp"

namespace yaml_cpp {

template <class Builder>
struct AliasingBuilder : Builder {
  YAML::Node reference(const auto& reference) {
    const auto record = serbench::target(reference);
    const auto [entry, first] = nodes.try_emplace(record.get(), YAML::NodeType::Map);
    YAML::Node node = entry->second;
    if (first) {
      serbench::for_each_present(*record, [&](auto field, const auto& member) {
        Builder::insert(node, field, serbench::build(*this, member));
      });
    }
    return node;
  }

  std::unordered_map<const void*, YAML::Node> nodes;
};

// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): nodes are bound statically
struct AliasedNode : Node {
  // By where in the text their nodes begin.
  using Records = std::unordered_map<int, std::shared_ptr<void>>;

  struct Members : Node::Members {
    AliasedNode value() const { return {Node::Members::value(), records}; }

    Records* records;
  };

  Members members() const { return {Node::members(), records}; }
  void items(auto&& visit) const {
    Node::items([&](const Node& item) { visit(AliasedNode{item, records}); });
  }

  template <class R>
  void reference(R& out) const {
    using Record = R::element_type;
    std::shared_ptr<void>& known = (*records)[node.Mark().pos];
    if (!known) {
      known = std::make_shared<Record>();
      serbench::extract(*this, *static_cast<Record*>(known.get()));
    }
    out = std::static_pointer_cast<Record>(known);
  }

  Records* records;
};

// NOLINTEND(bugprone-derived-method-shadowing-base-method)

}  // namespace yaml_cpp
