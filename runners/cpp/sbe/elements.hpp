// What the generated conversions are made of.
#pragma once

#include <serbench/serbench.hpp>

#include "codecs.hpp"

namespace convert {

// A root's conversions, and its `Flyweight`.
template <class T>
struct Root;

template <class V>
auto stored(V scalar) {
  if constexpr (serbench::Enum<V>) {
    return static_cast<std::uint32_t>(scalar);
  } else {
    return scalar;
  }
}

inline void assign(std::string_view data, std::string& out) { out = data; }
inline void assign(std::string_view data, serbench::ByteString& out) { out.assign_range(data); }

// An entry of a group that holds one scalar, string or run of bytes.
struct Bare {
  template <class V>
  static void put(const V& value, auto& out) {
    if constexpr (std::is_scalar_v<V>) {
      out.value(stored(value));
    } else {
      out.putValue(serbench::bytes(value).chars(), value.size());
    }
  }

  template <class V>
  static void get(auto& in, V& value) {
    if constexpr (std::is_scalar_v<V>) {
      value = static_cast<V>(in.value());
    } else {
      assign(in.getValueAsStringView(), value);
    }
  }

  static void get(auto& in, std::vector<bool>::reference flag) { flag = in.value() != 0; }
};

template <class Codec, class List>
void put_all(const List& list, auto& group) {
  for (const typename List::value_type& item : list) {
    Codec::put(item, group.next());
  }
}

template <class Codec>
void get_all(auto& group, auto& list) {
  list.resize(group.count());
  for (auto&& item : list) {
    Codec::get(group.next(), item);
  }
}

void skip_all(auto& group) {
  while (group.hasNext()) {
    group.next().skip();
  }
}

}  // namespace convert
