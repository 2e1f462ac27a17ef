// What the generated conversions are made of. Each element has put(), from the domain to a builder;
// get(), from a reader to the domain; and visit(), which reads and keeps nothing.
#pragma once

#include <capnp/any.h>
#include <capnp/blob.h>
#include <capnp/list.h>

#include <bit>
#include <serbench/number.hpp>
#include <serbench/serbench.hpp>

namespace convert {

template <class Domain, class Wire = Domain>
struct Scalar {
  static Wire put(Domain value) { return static_cast<Wire>(value); }
  static void get(Wire in, Domain& value) { value = static_cast<Domain>(in); }
  static void visit(Wire in) { serbench::use(in); }
};

using Bool = Scalar<bool>;
using I32 = Scalar<std::int32_t>;
using I64 = Scalar<std::int64_t>;
using U64 = Scalar<std::uint64_t>;
using F32 = Scalar<float>;
using F64 = Scalar<double>;
using Timestamp = I64;

struct String {
  static capnp::Text::Reader put(const std::string& value) { return {value.data(), value.size()}; }
  static void get(capnp::Text::Reader in, std::string& value) {
    value.assign(in.begin(), in.size());
  }
  static void visit(capnp::Text::Reader in) {
    serbench::use(serbench::bytes(in.begin(), in.size()));
  }
};

struct Bytes {
  static capnp::Data::Reader put(const serbench::ByteString& value) {
    return {value.data(), value.size()};
  }
  static void get(capnp::Data::Reader in, serbench::ByteString& value) {
    value.assign(in.begin(), in.end());
  }
  static void visit(capnp::Data::Reader in) {
    serbench::use(serbench::bytes(in.begin(), in.size()));
  }
};

// A list of numbers as an array, if it is one: a newer schema may have made its items structs.
template <class Item>
std::optional<std::span<const Item>> as_array(const auto& in) {
  static_assert(std::endian::native == std::endian::little);
  const capnp::AnyList::Reader list(in);
  const auto width =
      sizeof(Item) == 4 ? capnp::ElementSize::FOUR_BYTES : capnp::ElementSize::EIGHT_BYTES;
  if (list.getElementSize() != width) {
    return {};
  }
  return std::span(reinterpret_cast<const Item*>(list.getRawBytes().begin()), list.size());
}

template <class Element>
struct List {
  template <class Item>
  static void put(const std::vector<Item>& list, auto out) {
    unsigned index = 0;
    for (const Item& item : list) {
      if constexpr (requires { Element::put(item); }) {
        out.set(index++, Element::put(item));
      } else {
        Element::put(item, out[index++]);
      }
    }
  }

  template <class Item>
  static void get(const auto& in, std::vector<Item>& list) {
    if constexpr (serbench::Number<Item>) {
      if (const auto numbers = as_array<Item>(in)) {
        list.assign(numbers->begin(), numbers->end());
        return;
      }
    }
    list.resize(in.size());
    for (unsigned index = 0; index < in.size(); ++index) {
      if constexpr (std::same_as<Item, bool>) {
        list[index] = in[index];
      } else {
        Element::get(in[index], list[index]);
      }
    }
  }

  template <class Item>
  static void get(const auto& in, std::span<const Item>& view) {
    view = as_array<Item>(in).value();
  }

  static void visit(const auto& in) {
    if constexpr (using Item = decltype(in[0]); serbench::Number<Item>) {
      if (const auto numbers = as_array<Item>(in)) {
        return serbench::use_numbers<Item>(*numbers);
      }
    }
    for (unsigned index = 0, size = in.size(); index < size; ++index) {
      Element::visit(in[index]);
    }
  }
};

template <class Element>
struct Map {
  static void put(const auto& map, auto out) {
    unsigned index = 0;
    for (const auto& [key, value] : map) {
      auto entry = out[index++];
      entry.setKey(String::put(key));
      if constexpr (requires { Element::put(value); }) {
        entry.setValue(Element::put(value));
      } else {
        Element::put(value, entry.initValue());
      }
    }
  }

  static void get(const auto& in, auto& map) {
    map.clear();
    for (const auto entry : in) {
      std::string key;
      String::get(entry.getKey(), key);
      Element::get(entry.getValue(), map.try_emplace(map.end(), std::move(key))->second);
    }
  }

  static void visit(const auto& in) {
    for (const auto entry : in) {
      String::visit(entry.getKey());
      Element::visit(entry.getValue());
    }
  }
};

// The conversions of a timed type. Specialised by generated code.
template <class T>
struct Root;

}  // namespace convert
