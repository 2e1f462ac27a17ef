// What the generated conversions are made of. Each element has put(), from the domain to the
// generated class, and get(), the way back.
#pragma once

#include <absl/strings/cord.h>

#include <serbench/numbering.hpp>
#include <serbench/serbench.hpp>

namespace convert {

template <class Domain>
struct Scalar {
  static Domain put(Domain value) { return value; }
  static void get(auto in, Domain& value) { value = static_cast<Domain>(in); }
};

template <class Domain, std::int32_t... kNumbers>
struct Enum {
  using Numbering = serbench::Numbering<Domain, kNumbers...>;

  static int put(Domain value) { return Numbering::template number<int>(value); }
  static void get(int in, Domain& value) { value = Numbering::value(in); }
};

using Bool = Scalar<bool>;
using I32 = Scalar<std::int32_t>;
using I64 = Scalar<std::int64_t>;
using U64 = Scalar<std::uint64_t>;
using F32 = Scalar<float>;
using F64 = Scalar<double>;
using Timestamp = I64;

struct String {
  static const std::string& put(const std::string& value) { return value; }
  static void get(std::string_view in, std::string& value) { value = in; }
  static void get(const absl::Cord& in, std::string& value) { absl::CopyCordToString(in, &value); }
};

struct Bytes {
  static std::string_view put(const serbench::ByteString& value) {
    return serbench::bytes(value).text();
  }
  static void get(const absl::Cord& in, serbench::ByteString& value) {
    get(std::string(in), value);
  }
  static void get(std::string_view in, serbench::ByteString& value) {
    const serbench::Bytes data = serbench::bytes(in);
    value.assign(data.begin(), data.end());
  }
};

// Fills a repeated field's item or a map's value.
template <class Element, class Out>
void put_into(const auto& value, Out& out) {
  if constexpr (requires { Element::put(value, out); }) {
    Element::put(value, out);
  } else if constexpr (std::is_scalar_v<Out>) {
    out = static_cast<Out>(Element::put(value));
  } else {
    out = Element::put(value);
  }
}

template <class Element, class Item>
void put_list(const std::vector<Item>& list, auto& out) {
  if constexpr (std::is_arithmetic_v<Item>) {
    out.Add(list.begin(), list.end());
  } else {
    out.Reserve(static_cast<int>(list.size()));
    for (const Item& item : list) {
      put_into<Element>(item, *out.Add());
    }
  }
}

template <class Element, class Item>
void get_list(const auto& in, std::vector<Item>& list) {
  if constexpr (std::is_arithmetic_v<Item>) {
    list.assign(in.data(), in.data() + in.size());
  } else {
    list.resize(in.size());
    auto item = list.begin();
    for (const auto& held : in) {
      Element::get(held, *item++);
    }
  }
}

template <class Element, class Out>
void put_map(const auto& map, Out& out) {
  for (const auto& [key, value] : map) {
    put_into<Element>(value, out[serbench::key_from<typename Out::key_type>(key)]);
  }
}

template <class Element>
void get_map(const auto& in, auto& map) {
  map.clear();
  for (const auto& [key, held] : in) {
    Element::get(held, map[serbench::key_text(key)]);
  }
}

// The conversions of a timed type. Specialised by generated code.
template <class T>
struct Root;

}  // namespace convert
