// What the generated conversions are made of. Each element has put(), which builds it; get(), which
// reads it into the domain; and visit(), which reads it and keeps nothing.
#pragma once

#include <flatbuffers/flatbuffer_builder.h>

#include <serbench/number.hpp>
#include <serbench/serbench.hpp>

#include "schema_generated.h"

namespace convert {

struct Writer {
  flatbuffers::FlatBufferBuilder builder;
  // The items of every unfinished vector, since they must be built before it.
  std::vector<flatbuffers::uoffset_t> offsets;
};

template <class P>
concept Offset = serbench::kInstanceOf<P, flatbuffers::Offset>;
template <class P>
concept FlatStruct = std::is_class_v<P> && !Offset<P> && !serbench::Optional<P>;

// What put() gave, as a generated Create function takes it.
template <class P>
auto argument(const P& put) {
  if constexpr (FlatStruct<P>) {
    return &put;
  } else {
    return put;
  }
}

template <class P>
auto argument(const std::optional<P>& put) {
  if constexpr (FlatStruct<P>) {
    return put ? &*put : nullptr;
  } else if constexpr (Offset<P>) {
    return put.value_or(P());
  } else {
    return put;
  }
}

// What an accessor gave. The verifier has checked that required pointers are set.
template <class A>
decltype(auto) held(A accessed) {
  if constexpr (std::is_pointer_v<A>) {
    return *accessed;
  } else if constexpr (serbench::Optional<A>) {
    return accessed.value_or(typename A::value_type());
  } else {
    return accessed;
  }
}

template <class Domain, class Flat = Domain>
struct Scalar {
  static Flat put(Writer& /*out*/, Domain value) { return static_cast<Flat>(value); }
  static void get(Flat in, Domain& value) { value = static_cast<Domain>(in); }
  static void visit(Flat in) { serbench::use(in); }
};

using Bool = Scalar<bool>;
using I32 = Scalar<std::int32_t>;
using I64 = Scalar<std::int64_t>;
using U64 = Scalar<std::uint64_t>;
using F32 = Scalar<float>;
using F64 = Scalar<double>;
using Timestamp = I64;

struct String {
  static auto put(Writer& out, const std::string& value) { return out.builder.CreateString(value); }
  static void get(const flatbuffers::String& in, std::string& value) { value = in.string_view(); }
  static void visit(const flatbuffers::String& in) { serbench::use(in.string_view()); }
};

struct Bytes {
  using Flat = flatbuffers::Vector<std::uint8_t>;

  static auto put(Writer& out, const serbench::ByteString& value) {
    return out.builder.CreateVector(value);
  }
  static void get(const Flat& in, serbench::ByteString& value) {
    value.assign(in.data(), in.data() + in.size());
  }
  static void visit(const Flat& in) { serbench::use(serbench::bytes(in)); }
};

struct Blob {
  static auto put(Writer& out, const serbench::ByteString& value) {
    return schema::CreateBlob(out.builder, Bytes::put(out, value));
  }
  static void get(const schema::Blob& in, serbench::ByteString& value) {
    Bytes::get(*in.data(), value);
  }
  static void visit(const schema::Blob& in) { Bytes::visit(*in.data()); }
};

template <class Element>
auto put_offsets(Writer& out, const auto& items) {
  using Item = decltype(Element::put(out, *items.begin()));
  for (const auto& item : items) {
    out.offsets.push_back(Element::put(out, item).o);
  }
  out.builder.StartVector<Item>(items.size());
  for (std::size_t left = items.size(); left > 0; --left) {
    out.builder.PushElement(Item(out.offsets.back()));
    out.offsets.pop_back();
  }
  return flatbuffers::Offset<flatbuffers::Vector<Item>>(out.builder.EndVector(items.size()));
}

template <class Element>
struct List {
  template <class Item>
  static auto put(Writer& out, const std::vector<Item>& list) {
    using Flat = decltype(Element::put(out, list.front()));
    const auto convert = [&](const Item& item) { return Element::put(out, item); };
    if constexpr (std::is_arithmetic_v<Item>) {
      return out.builder.CreateVector(list);
    } else if constexpr (Offset<Flat>) {
      return put_offsets<Element>(out, list);
    } else if constexpr (FlatStruct<Flat>) {
      Flat* first = nullptr;
      const auto vector = out.builder.CreateUninitializedVectorOfStructs(list.size(), &first);
      std::ranges::transform(list, first, convert);
      return vector;
    } else {
      Flat* first = nullptr;
      const auto vector = out.builder.CreateUninitializedVector(list.size(), &first);
      std::ranges::transform(list, first, convert);
      return vector;
    }
  }

  template <class Item>
  static void get(const auto& in, std::vector<Item>& list) {
    if constexpr (std::is_arithmetic_v<Item>) {
      const auto numbers = flatbuffers::make_span(in);
      list.assign(numbers.data(), numbers.data() + numbers.size());
    } else {
      list.resize(in.size());
      auto item = list.begin();
      for (const auto accessed : in) {
        Element::get(held(accessed), *item++);
      }
    }
  }

  template <class Item>
  static void get(const flatbuffers::Vector<Item>& in, std::span<const Item>& view) {
    view = {in.data(), in.size()};
  }

  template <class Flat>
  static void visit(const flatbuffers::Vector<Flat>& in) {
    if constexpr (serbench::Number<Flat>) {
      serbench::use_numbers<Flat>(flatbuffers::make_span(in));
    } else {
      for (const auto accessed : in) {
        Element::visit(held(accessed));
      }
    }
  }
};

// A std::map's order is the one that LookupByKey needs.
template <class Element, auto kCreateEntry>
struct Map {
  struct Entry {
    static auto put(Writer& out, const auto& entry) {
      const auto key = String::put(out, entry.first);
      const auto value = Element::put(out, entry.second);
      return kCreateEntry(out.builder, key, argument(value));
    }
  };

  static auto put(Writer& out, const auto& map) { return put_offsets<Entry>(out, map); }

  static void get(const auto& in, auto& map) {
    map.clear();
    for (const auto* entry : in) {
      Element::get(held(entry->value()), map.try_emplace(map.end(), entry->key()->str())->second);
    }
  }

  static void visit(const auto& in) {
    for (const auto* entry : in) {
      String::visit(*entry->key());
      Element::visit(held(entry->value()));
    }
  }
};

// The conversions of a timed type. Specialised by generated code.
template <class T>
struct Root;

}  // namespace convert
