// Walks a domain value into a library's streaming writer.
//
// A sink has null(), boolean(b), int64(i), float64(d), string(text), begin_list(count),
// end_list(), begin_map(count), key(text) and end_map(). A record's key arrives as a Field, which
// converts to std::string_view. All text is NUL-terminated.
//
// These are used where the sink has them:
//   int32(i), float32(f)  otherwise widened
//   uint64(u)             otherwise the int64 with the same bits
//   bytes(Bytes)          otherwise Base64 text
//   numbers(span)         a whole list of numbers; otherwise one by one
//   separator()           between the items of a list and the members of a map
//   reference(pointer)    a record with an identity
//   other(Value)          an untyped value that none of the rest can take
#pragma once

#include <span>

#include "serbench/domain.hpp"
#include "serbench/scalar.hpp"

namespace serbench {

template <class Sink, class V>
void emit(Sink& sink, const V& value);

namespace detail {

void separate(auto& sink, bool& first) {
  if constexpr (requires { sink.separator(); }) {
    if (!first) {
      sink.separator();
    }
    first = false;
  }
}

template <class L>
void emit_list(auto& sink, const L& list) {
  using Item = L::value_type;
  if constexpr (Number<Item> && requires { sink.numbers(std::span<const Item>()); }) {
    sink.numbers(std::span<const Item>(list));
  } else {
    bool first = true;
    sink.begin_list(list.size());
    for (const Item& item : list) {
      separate(sink, first);
      emit(sink, item);
    }
    sink.end_list();
  }
}

void emit_member(auto& sink, bool& first, const auto& key, const auto& member) {
  separate(sink, first);
  sink.key(key);
  emit(sink, member);
}

template <Struct S>
void emit_struct(auto& sink, const S& value) {
  bool first = true;
  if constexpr (Tuple<S>) {
    sink.begin_list(count_present(value));
    for_each_field(value, [&](auto /*field*/, const auto& member) {
      separate(sink, first);
      emit(sink, member);
    });
    sink.end_list();
  } else {
    sink.begin_map(count_present(value));
    for_each_present(
        value, [&](auto field, const auto& member) { emit_member(sink, first, field, member); });
    sink.end_map();
  }
}

void emit_untyped(auto& sink, const Value& value) {
  if (value.is<Value::List>()) {
    emit_list(sink, value.as<Value::List>());
  } else if (value.is<Numbers>()) {
    std::visit([&](const auto& list) { emit_list(sink, list); }, value.as<Numbers>());
  } else if (value.is<Value::Map>() && has_string_keys(value.as<Value::Map>())) {
    bool first = true;
    sink.begin_map(value.as<Value::Map>().size());
    for (const auto& [key, member] : value.as<Value::Map>()) {
      emit_member(sink, first, key.text(), member);
    }
    sink.end_map();
  } else {
    put_untyped<void>(sink, value);
  }
}

}  // namespace detail

template <class Sink, class V>
void emit(Sink& sink, const V& value) {
  if constexpr (std::same_as<V, Value>) {
    detail::emit_untyped(sink, value);
  } else if constexpr (Struct<V>) {
    detail::emit_struct(sink, value);
  } else if constexpr (Reference<V>) {
    sink.reference(value);
  } else if constexpr (List<V> || NumberSpan<V>) {
    detail::emit_list(sink, value);
  } else if constexpr (Map<V>) {
    bool first = true;
    sink.begin_map(value.size());
    for (const auto& [key, member] : value) {
      detail::emit_member(sink, first, key, member);
    }
    sink.end_map();
  } else if constexpr (Optional<V>) {
    if (value) {
      emit(sink, *value);
    } else {
      sink.null();
    }
  } else if constexpr (Union<V>) {
    std::visit([&](const auto& held) { emit(sink, held); }, value);
  } else {
    detail::put_scalar(sink, value);
  }
}

}  // namespace serbench
