// Reads every field of a lazy or in-place result and keeps nothing, so that a pointer cast is
// never timed as a decode.
#pragma once

#include "serbench/node.hpp"

namespace serbench {

template <class V, class Node>
void touch(Node&& node);

namespace detail {

// The field visitor needs an object; only its members' types are used.
template <Struct S>
inline const S kShape{};

template <Struct S>
void touch_struct(auto& node) {
  const auto read = []<class F, class M>(F /*field*/, const M& /*member*/, auto&& child) {
    if constexpr (F::kOmittable) {
      touch<typename M::value_type>(child);
    } else {
      touch<M>(child);
    }
  };
  if constexpr (Tuple<S>) {
    read_positions(node, kShape<S>, read);
  } else if constexpr (requires { node.find(Field<"", 1, false>{}); }) {
    for_each_field(kShape<S>, [&](auto field, const auto& member) {
      if (auto child = node.find(field)) {
        read(field, member, *child);
      }
    });
  } else {
    read_members(node, kShape<S>, read, [](const auto& /*member*/) {});
  }
}

template <class V>
void touch_members(auto& node) {
  for (auto members = node.members(); members.next();) {
    if constexpr (std::same_as<V, Value> && requires { members.key_value(); }) {
      members.key_value();
    } else {
      use(std::string_view(members.key()));
    }
    touch<V>(members.value());
  }
}

void touch_untyped(auto& node) {
  switch (node.kind()) {
    case Kind::kNull:
      is_null(node);
      return;
    case Kind::kBool:
      return touch<bool>(node);
    case Kind::kInt:
      return touch<std::int64_t>(node);
    case Kind::kUint:
      return touch<std::uint64_t>(node);
    case Kind::kFloat:
      return touch<double>(node);
    case Kind::kString:
      return touch<std::string>(node);
    case Kind::kBytes:
      return touch<ByteString>(node);
    case Kind::kList:
      return touch<Value::List>(node);
    case Kind::kMap:
      return touch_members<Value>(node);
    case Kind::kOther:
      if constexpr (requires { node.other(); }) {
        node.other();
      }
  }
}

}  // namespace detail

template <class V, class Node>
void touch(Node&& node) {
  if constexpr (std::same_as<V, Value>) {
    detail::touch_untyped(node);
  } else if constexpr (Struct<V>) {
    detail::touch_struct<V>(node);
  } else if constexpr (List<V>) {
    node.items([](auto&& item) { touch<typename V::value_type>(item); });
  } else if constexpr (Map<V>) {
    detail::touch_members<typename V::mapped_type>(node);
  } else if constexpr (Optional<V>) {
    if (!detail::is_null(node)) {
      touch<typename V::value_type>(node);
    }
  } else if constexpr (Union<V>) {
    detail::read_alternative<V>(
        node.kind(), [&](auto index) { touch<std::variant_alternative_t<index(), V>>(node); });
  } else if constexpr (std::is_arithmetic_v<V>) {
    use(detail::read_number<V>(node));
  } else if constexpr (std::same_as<V, ByteString> && requires { node.bytes(); }) {
    use(node.bytes());
  } else {
    use(std::string_view(node.string()));
  }
}

}  // namespace serbench
