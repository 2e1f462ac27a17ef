// Fills a domain value from a node (node.hpp), reusing the buffers that the value already has.
#pragma once

#include <algorithm>

#include "serbench/base64.hpp"
#include "serbench/node.hpp"

namespace serbench {

template <class Node, class V>
void extract(Node&& node, V& out);

namespace detail {

template <List L>
void extract_list(auto& node, L& out) {
  if constexpr (NumberList<L> && requires { node.numbers(out); }) {
    if (node.numbers(out)) {
      return;
    }
  }
  using Item = L::value_type;
  if constexpr (std::is_arithmetic_v<Item>) {
    out.clear();
    node.items([&](auto&& item) { out.push_back(read_number<Item>(item)); });
  } else {
    std::size_t count = 0;
    node.items([&](auto&& item) {
      extract(item, count < out.size() ? out[count] : out.emplace_back());
      ++count;
    });
    out.resize(count);
  }
}

template <Struct S>
void extract_struct(auto& node, S& out) {
  const auto read = []<class F>(F /*field*/, auto& member, auto&& child) {
    if constexpr (F::kOmittable) {
      extract(child, engage(member));
    } else {
      extract(child, member);
    }
  };
  if constexpr (Tuple<S>) {
    read_positions(node, out, read);
  } else if constexpr (requires { node.find(Field<"", 1, false>{}); }) {
    for_each_field(out, [&]<class F>(F field, auto& member) {
      if (auto child = node.find(field)) {
        read(field, member, *child);
      } else if constexpr (F::kOmittable) {
        member.reset();
      } else {
        mismatch("a missing field", F::kName);
      }
    });
  } else {
    read_members(node, out, read, [](auto& member) { member.reset(); });
  }
}

void extract_bytes(auto& node, ByteString& out) {
  if constexpr (requires { node.bytes(); }) {
    const Bytes data = node.bytes();
    out.assign(data.begin(), data.end());
  } else {
    from_base64(node.string(), out);
  }
}

template <Enum E>
E from_symbol(std::string_view text) {
  const auto found = std::ranges::find(kSymbols<E>, text);
  if (found == kSymbols<E>.end()) {
    mismatch("an unknown symbol", text);
  }
  return static_cast<E>(found - kSymbols<E>.begin());
}

Value::Map extract_untyped_map(auto& node) {
  Value::Map map;
  for (auto members = node.members(); members.next();) {
    if constexpr (requires { members.key_value(); }) {
      map.emplace_back(members.key_value(), Value());
    } else {
      map.emplace_back(std::string_view(members.key()), Value());
    }
    extract(members.value(), map.back().second);
  }
  return map;
}

template <class Node>
Value extract_untyped(Node& node) {
  const Kind kind = node.kind();
  switch (kind) {
    case Kind::kNull:
      is_null(node);
      return {};
    case Kind::kBool:
      return read_number<bool>(node);
    case Kind::kInt:
      return read_number<std::int64_t>(node);
    case Kind::kUint:
      return read_number<std::uint64_t>(node);
    case Kind::kFloat:
      return read_number<double>(node);
    case Kind::kString:
      return std::string_view(node.string());
    case Kind::kList: {
      Value::List list;
      node.items([&](auto&& item) { extract(item, list.emplace_back()); });
      return list;
    }
    case Kind::kMap:
      return extract_untyped_map(node);
    default:
      break;
  }
  if constexpr (requires { node.bytes(); }) {
    if (kind == Kind::kBytes) {
      return Value::blob(node.bytes());
    }
  }
  if constexpr (requires { node.other(); }) {
    return node.other();
  } else {
    unsupported("the adapter has no value for this type");
  }
}

}  // namespace detail

template <class Node, class V>
void extract(Node&& node, V& out) {
  if constexpr (std::same_as<V, Value>) {
    out = detail::extract_untyped(node);
  } else if constexpr (Struct<V>) {
    detail::extract_struct(node, out);
  } else if constexpr (Reference<V>) {
    node.reference(out);
  } else if constexpr (List<V>) {
    detail::extract_list(node, out);
  } else if constexpr (Map<V>) {
    out.clear();
    for (auto members = node.members(); members.next();) {
      auto& member = out.try_emplace(out.end(), std::string(members.key()))->second;
      extract(members.value(), member);
    }
  } else if constexpr (Optional<V>) {
    if (detail::is_null(node)) {
      out.reset();
    } else {
      extract(node, engage(out));
    }
  } else if constexpr (Union<V>) {
    detail::read_alternative<V>(node.kind(),
                                [&](auto index) { extract(node, engage<index()>(out)); });
  } else if constexpr (Enum<V>) {
    out = detail::from_symbol<V>(node.string());
  } else if constexpr (std::same_as<V, ByteString>) {
    detail::extract_bytes(node, out);
  } else if constexpr (std::same_as<V, std::string>) {
    out = node.string();
  } else {
    out = detail::read_number<V>(node);
  }
}

}  // namespace serbench
