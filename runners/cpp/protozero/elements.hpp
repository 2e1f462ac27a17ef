// What the generated readers and writers are made of. Each element has kWire, its wire type; put(),
// which writes it as a field; get(), which reads it into the domain; and visit(), which reads it
// and keeps nothing.
#pragma once

#include <cmath>
#include <protozero/basic_pbf_writer.hpp>
#include <protozero/buffer_fixed.hpp>
#include <protozero/pbf_reader.hpp>
#include <ranges>
#include <serbench/number.hpp>
#include <serbench/numbering.hpp>
#include <serbench/serbench.hpp>

namespace convert {

using Reader = protozero::pbf_reader;
using Buffer = protozero::fixed_size_buffer_adaptor;
using Writer = protozero::basic_pbf_writer<Buffer>;
using Tag = protozero::pbf_tag_type;
using Wire = protozero::pbf_wire_type;

struct Out {
  Writer writer;
  const Buffer& buffer;
};

// Writes a whole message. The fixed-size buffer is the library's fastest, and throws when it is
// full, so `space` grows until the messages fit.
serbench::Bytes write_into(std::vector<char>& space, auto&& put_fields) {
  while (true) {
    try {
      Buffer buffer(space);
      Out out{.writer = Writer(buffer), .buffer = buffer};
      put_fields(out);
      return serbench::bytes(buffer);
    } catch (const std::length_error&) {
      space.resize((2 * space.size()) + 4096);
    }
  }
}

constexpr std::uint32_t key(Tag tag, Wire wire = Wire::length_delimited) {
  return protozero::tag_and_type(tag, wire);
}

template <class Domain, Wire kWireType, auto kAdd, auto kGet, auto kGetPacked,
          std::int32_t... kNumbers>
struct Scalar {
  using Held = Domain;
  using Number = std::invoke_result_t<decltype(kGet), Reader>;
  using Numbering = serbench::Numbering<Domain, kNumbers...>;
  static constexpr Wire kWire = kWireType;

  static void put(Out& out, Tag tag, Domain value) {
    (out.writer.*kAdd)(tag, Numbering::template number<Number>(value));
  }
  static Domain get(Reader& in) { return Numbering::value((in.*kGet)()); }
  static void get(Reader& in, Domain& value) { value = get(in); }
  static void visit(Reader& in) { serbench::use((in.*kGet)()); }

  static void put_packed(Out& out, Tag tag, const std::vector<Domain>& list) {
    if constexpr (kWire != Wire::varint) {
      out.writer.add_packed_fixed<Number>(tag, list.begin(), list.end());
    } else if constexpr (sizeof...(kNumbers) > 0) {
      const auto numbers = list | std::views::transform(Numbering::template number<Number>);
      out.writer.add_packed_enum(tag, numbers.begin(), numbers.end());
    } else {
      // Every varint type but the zigzag ones is written alike.
      out.writer.add_packed_int64(tag, list.begin(), list.end());
    }
  }
  static void get_packed(Reader& in, auto& list) {
    const auto packed = (in.*kGetPacked)();
    if constexpr (kWire == Wire::varint) {
      for (const auto number : packed) {
        list.push_back(Numbering::value(number));
      }
    } else {
      list.insert(list.end(), packed.begin(), packed.end());
    }
  }
  static void visit_packed(Reader& in) {
    if constexpr (kWire == Wire::varint) {
      for (const auto number : (in.*kGetPacked)()) {
        serbench::use(number);
      }
    } else {
      using Folded = std::conditional_t<serbench::Number<Number>, Number, std::int32_t>;
      serbench::use_numbers<Folded>((in.*kGetPacked)());
    }
  }
};

template <class Domain, auto kAdd, auto kGet, auto kGetPacked>
struct Zigzag : Scalar<Domain, Wire::varint, kAdd, kGet, kGetPacked> {
  static void put_packed(Out& out, Tag tag, const std::vector<Domain>& list) {
    out.writer.add_packed_sint64(tag, list.begin(), list.end());
  }
};

template <class Domain, std::int32_t... kNumbers>
using Enum = Scalar<Domain, Wire::varint, &Writer::add_enum, &Reader::get_enum,
                    &Reader::get_packed_enum, kNumbers...>;
using Bool =
    Scalar<bool, Wire::varint, &Writer::add_bool, &Reader::get_bool, &Reader::get_packed_bool>;
using Int32 = Scalar<std::int32_t, Wire::varint, &Writer::add_int32, &Reader::get_int32,
                     &Reader::get_packed_int32>;
using Int64 = Scalar<std::int64_t, Wire::varint, &Writer::add_int64, &Reader::get_int64,
                     &Reader::get_packed_int64>;
using Uint64 = Scalar<std::uint64_t, Wire::varint, &Writer::add_uint64, &Reader::get_uint64,
                      &Reader::get_packed_uint64>;
using Float =
    Scalar<float, Wire::fixed32, &Writer::add_float, &Reader::get_float, &Reader::get_packed_float>;
using Double = Scalar<double, Wire::fixed64, &Writer::add_double, &Reader::get_double,
                      &Reader::get_packed_double>;
using Uint32 = Scalar<std::int64_t, Wire::varint, &Writer::add_uint32, &Reader::get_uint32,
                      &Reader::get_packed_uint32>;
using Fixed32 = Scalar<std::int64_t, Wire::fixed32, &Writer::add_fixed32, &Reader::get_fixed32,
                       &Reader::get_packed_fixed32>;
using Fixed64 = Scalar<std::uint64_t, Wire::fixed64, &Writer::add_fixed64, &Reader::get_fixed64,
                       &Reader::get_packed_fixed64>;
using Sfixed32 = Scalar<std::int32_t, Wire::fixed32, &Writer::add_sfixed32, &Reader::get_sfixed32,
                        &Reader::get_packed_sfixed32>;
using Sfixed64 = Scalar<std::int64_t, Wire::fixed64, &Writer::add_sfixed64, &Reader::get_sfixed64,
                        &Reader::get_packed_sfixed64>;
using Sint32 =
    Zigzag<std::int32_t, &Writer::add_sint32, &Reader::get_sint32, &Reader::get_packed_sint32>;
using Sint64 =
    Zigzag<std::int64_t, &Writer::add_sint64, &Reader::get_sint64, &Reader::get_packed_sint64>;

template <class Domain>
struct Delimited {
  using Held = Domain;
  static constexpr Wire kWire = Wire::length_delimited;

  static void put(Out& out, Tag tag, const Domain& value) {
    out.writer.add_bytes(tag, serbench::bytes(value).chars(), value.size());
  }
  static void get(Reader& in, Domain& value) {
    const protozero::data_view view = in.get_view();
    if constexpr (std::same_as<Domain, std::string>) {
      value.assign(view.data(), view.size());
    } else {
      const serbench::Bytes data = serbench::bytes(view);
      value.assign(data.begin(), data.end());
    }
  }
  static void visit(Reader& in) { serbench::use(serbench::bytes(in.get_view())); }
};

using String = Delimited<std::string>;
using Bytes = Delimited<serbench::ByteString>;

void put_message(Out& out, Tag tag, auto&& put_fields) {
  const std::size_t before = out.buffer.size();
  {
    Out inner{.writer = Writer(out.writer, tag), .buffer = out.buffer};
    put_fields(inner);
  }
  // A nested writer takes back an empty message, which is not the same as an absent one.
  if (out.buffer.size() == before) {
    out.writer.add_message(tag, "", 0);
  }
}

// A message inside another. `Fields` writes, reads and visits its fields.
template <class Fields>
struct Embedded {
  static constexpr Wire kWire = Wire::length_delimited;

  static void put(Out& out, Tag tag, const auto& value) {
    put_message(out, tag, [&](Out& inner) { Fields::put_fields(inner, value); });
  }
  static void get(Reader& in, auto& value) { Fields::get_fields(in.get_message(), value); }
  static void visit(Reader& in) { Fields::visit_fields(in.get_message()); }
};

template <class Key, class Element>
struct Entry : Embedded<Entry<Key, Element>> {
  using Held = Key::Held;

  static void put_fields(Out& out, const auto& entry) {
    Key::put(out, 1, serbench::key_from<Held>(entry.first));
    Element::put(out, 2, entry.second);
  }

  template <class Map>
  static void get_fields(Reader in, Map& map) {
    Held name{};
    typename Map::mapped_type value{};
    for_each(in, [&] { Key::get(in, name); }, [&] { Element::get(in, value); });
    map.insert_or_assign(map.end(), serbench::key_text(std::move(name)), std::move(value));
  }

  static void visit_fields(Reader in) {
    for_each(in, [&] { Key::visit(in); }, [&] { Element::visit(in); });
  }

  static void for_each(Reader& in, auto on_key, auto on_value) {
    while (in.next()) {
      if (in.tag_and_type() == key(1, Key::kWire)) {
        on_key();
      } else if (in.tag_and_type() == key(2, Element::kWire)) {
        on_value();
      } else {
        in.skip();
      }
    }
  }
};

// proto3 leaves out a zero or an empty string, but not -0.0.
template <class V>
bool is_default(const V& value) {
  if constexpr (std::floating_point<V>) {
    return value == 0 && !std::signbit(value);
  } else if constexpr (std::is_scalar_v<V>) {
    return value == V{};
  } else {
    return value.empty();
  }
}

// The next item of a reused list, of which `count` have been read.
template <class Item>
Item& next_item(std::vector<Item>& list, std::size_t& count) {
  return ++count <= list.size() ? list[count - 1] : list.emplace_back();
}

// The reader and writer of a timed type. Specialised by generated code.
template <class T>
struct Root;

}  // namespace convert
