// Builds a library's DOM from a domain value.
//
// A builder has `using Node`; null(), boolean(b), int64(i), float64(d), string(text), list(count)
// and map(count), each returning a Node; append(list, node) and insert(map, key, node). A record's
// key arrives as a Field, which converts to std::string_view. All text is NUL-terminated and
// outlives the DOM, except Base64 text, which goes to copied_string(text) if the builder has it.
//
// int32, float32, uint64, bytes, numbers, reference and other are optional, as for a sink
// (emit.hpp).
#pragma once

#include <span>

#include "serbench/domain.hpp"
#include "serbench/scalar.hpp"

namespace serbench {

template <class Builder, class V>
Builder::Node build(Builder& builder, const V& value);

namespace detail {

template <class Builder, class L>
Builder::Node build_list(Builder& builder, const L& list) {
  using Item = L::value_type;
  if constexpr (Number<Item> && requires { builder.numbers(std::span<const Item>()); }) {
    return builder.numbers(std::span<const Item>(list));
  } else {
    typename Builder::Node node = builder.list(list.size());
    for (const Item& item : list) {
      builder.append(node, build(builder, item));
    }
    return node;
  }
}

template <class Builder, Struct S>
Builder::Node build_struct(Builder& builder, const S& value) {
  const std::size_t count = count_present(value);
  typename Builder::Node node = Tuple<S> ? builder.list(count) : builder.map(count);
  for_each_present(value, [&]([[maybe_unused]] auto field, const auto& member) {
    if constexpr (Tuple<S>) {
      builder.append(node, build(builder, member));
    } else {
      builder.insert(node, field, build(builder, member));
    }
  });
  return node;
}

template <class Builder>
Builder::Node build_untyped(Builder& builder, const Value& value) {
  if (value.is<Value::List>()) {
    return build_list(builder, value.as<Value::List>());
  }
  if (value.is<Numbers>()) {
    return std::visit([&](const auto& list) { return build_list(builder, list); },
                      value.as<Numbers>());
  }
  if (value.is<Value::Map>() && has_string_keys(value.as<Value::Map>())) {
    typename Builder::Node node = builder.map(value.as<Value::Map>().size());
    for (const auto& [key, member] : value.as<Value::Map>()) {
      builder.insert(node, key.text(), build(builder, member));
    }
    return node;
  }
  return put_untyped<typename Builder::Node>(builder, value);
}

}  // namespace detail

template <class Builder, class V>
Builder::Node build(Builder& builder, const V& value) {
  if constexpr (std::same_as<V, Value>) {
    return detail::build_untyped(builder, value);
  } else if constexpr (Struct<V>) {
    return detail::build_struct(builder, value);
  } else if constexpr (Reference<V>) {
    return builder.reference(value);
  } else if constexpr (List<V>) {
    return detail::build_list(builder, value);
  } else if constexpr (Map<V>) {
    typename Builder::Node node = builder.map(value.size());
    for (const auto& [key, member] : value) {
      builder.insert(node, key, build(builder, member));
    }
    return node;
  } else if constexpr (Optional<V>) {
    return value ? build(builder, *value) : builder.null();
  } else if constexpr (Union<V>) {
    return std::visit([&](const auto& held) { return build(builder, held); }, value);
  } else {
    return detail::put_scalar(builder, value);
  }
}

}  // namespace serbench
