// What the generated conversions are made of. Each element has put(), from the domain to nanopb's
// zeroed struct, and get(), the way back. Strings and lists of numbers are not copied to be
// written.
#pragma once

#include <serbench/numbering.hpp>
#include <span>

#include "codec.hpp"

namespace convert {

template <class Domain, std::int32_t... kNumbers>
struct Scalar {
  using Numbering = serbench::Numbering<Domain, kNumbers...>;

  template <class Out>
  static void put(Domain value, Out& out, Arena& /*arena*/) {
    out = Numbering::template number<Out>(value);
  }
  static void get(auto in, Domain& value) { value = Numbering::value(in); }
};

using Bool = Scalar<bool>;
using I32 = Scalar<std::int32_t>;
using I64 = Scalar<std::int64_t>;
using U64 = Scalar<std::uint64_t>;
using F32 = Scalar<float>;
using F64 = Scalar<double>;
using Timestamp = I64;

struct String {
  static void put(const std::string& value, char*& out, Arena& /*arena*/) {
    out = const_cast<char*>(value.c_str());
  }
  static void get(const char* in, std::string& value) { value = in == nullptr ? "" : in; }
};

struct Bytes {
  static void put(const serbench::ByteString& value, pb_bytes_array_t*& out, Arena& arena) {
    out = arena.copy(serbench::bytes(value));
  }
  static void get(const pb_bytes_array_t* in, serbench::ByteString& value) {
    if (in == nullptr) {
      value.clear();
    } else {
      value.assign(&in->bytes[0], &in->bytes[0] + in->size);
    }
  }
};

template <class Out>
Out* make_items(std::size_t size, Out*& out, pb_size_t& count, Arena& arena) {
  count = Arena::count_of(size);
  return out = static_cast<Out*>(arena.take(size * sizeof(Out)));
}

template <class Element, class Item, class Out>
void put_list(const std::vector<Item>& list, Out*& out, pb_size_t& count, Arena& arena) {
  if constexpr (serbench::Number<Item> && std::same_as<Item, Out>) {
    count = Arena::count_of(list.size());
    out = const_cast<Out*>(list.data());
  } else {
    Out* next = make_items(list.size(), out, count, arena);
    for (const Item& item : list) {
      Element::put(item, *next++, arena);
    }
  }
}

template <class Element, class Item>
void get_list(const auto* in, pb_size_t count, std::vector<Item>& list) {
  if constexpr (std::is_arithmetic_v<Item>) {
    list.assign(in, in + count);
  } else {
    list.resize(count);
    for (Item& item : list) {
      Element::get(*in++, item);
    }
  }
}

template <class Element, class Entry>
void put_map(const auto& map, Entry*& out, pb_size_t& count, Arena& arena) {
  Entry* entry = make_items(map.size(), out, count, arena);
  for (const auto& [key, value] : map) {
    if constexpr (std::is_pointer_v<decltype(entry->key)>) {
      String::put(key, entry->key, arena);
    } else {
      entry->key = serbench::key_from<decltype(entry->key)>(key);
    }
    if constexpr (requires { entry->has_value; }) {
      entry->has_value = true;
    }
    Element::put(value, entry++->value, arena);
  }
}

template <class Element, class Entry>
void get_map(const Entry* in, pb_size_t count, auto& map) {
  map.clear();
  for (const Entry& entry : std::span(in, count)) {
    std::string key;
    if constexpr (std::is_pointer_v<decltype(entry.key)>) {
      String::get(entry.key, key);
    } else {
      key = serbench::key_text(entry.key);
    }
    Element::get(entry.value, map.try_emplace(map.end(), std::move(key))->second);
  }
}

// The conversions of a timed type. Specialised by generated code.
template <class T>
struct Root;

}  // namespace convert
