// Where the data model differs from glaze's defaults, said through its customisation points.
#pragma once

#include <glaze/beve/read.hpp>
#include <glaze/beve/write.hpp>
#include <glaze/cbor/read.hpp>
#include <glaze/cbor/write.hpp>
#include <glaze/json/read.hpp>
#include <glaze/json/write.hpp>
#include <glaze/msgpack/read.hpp>
#include <glaze/msgpack/write.hpp>
#include <serbench/serbench.hpp>

// glaze leaves an empty optional out. This one is a null, and is written.
template <class Optional>
struct Nullable {
  static constexpr bool glaze_reflect = false;
  Optional& held;
};

template <std::uint32_t kFormat, class Optional>
struct glz::to<kFormat, Nullable<Optional>> {
  template <auto kOptions>
  static void op(auto&& value, auto&&... state) {
    glz::to<kFormat, std::remove_const_t<Optional>>::template op<kOptions>(value.held, state...);
  }
};

template <std::uint32_t kFormat, class Optional>
struct glz::from<kFormat, Nullable<Optional>> {
  template <auto kOptions>
  static void op(auto&& value, auto&&... state) {
    glz::from<kFormat, Optional>::template op<kOptions>(value.held, state...);
  }
};

// A field that may be absent or null is present once its key has been read.
template <std::uint32_t kFormat>
struct PresentReader {
  template <auto kOptions, class Inner>
  static void op(std::optional<Inner>& value, auto&&... state) {
    glz::from<kFormat, Inner>::template op<kOptions>(serbench::engage(value), state...);
  }
};

template <class V>
struct glz::from<glz::JSON, std::optional<std::optional<V>>> : PresentReader<glz::JSON> {};
template <class V>
struct glz::from<glz::BEVE, std::optional<std::optional<V>>> : PresentReader<glz::BEVE> {};
template <class V>
struct glz::from<glz::CBOR, std::optional<std::optional<V>>> : PresentReader<glz::CBOR> {};
template <class V>
struct glz::from<glz::MSGPACK, std::optional<std::optional<V>>> : PresentReader<glz::MSGPACK> {};

// Absent fields are left out of MessagePack too, where glaze would write nil.
struct PresentFieldsWriter {
  template <auto kOptions>
  static void op(const auto& value, auto& context, auto&&... state) {
    if (glz::msgpack::detail::write_map_header(context, serbench::count_present(value), state...)) {
      serbench::for_each_present(value, [&](std::string_view name, const auto& member) {
        glz::serialize<glz::MSGPACK>::op<kOptions>(name, context, state...);
        glz::serialize<glz::MSGPACK>::op<kOptions>(member, context, state...);
      });
    }
  }
};

// glaze's MessagePack reader does not compile for a record without fields, so that is read as a
// map.
struct EmptyRecordReader {
  template <auto kOptions>
  static void op(auto& /*value*/, auto&&... state) {
    std::map<std::string, bool> members;
    glz::from<glz::MSGPACK, decltype(members)>::op<kOptions>(members, state...);
  }
};

template <class S, class M>
consteval bool is_optional(M S::* /*pointer*/) {
  return serbench::Optional<M>;
}

// A field's entry in glz::object.
template <auto kPointer, bool kOmittable>
consteval auto member() {
  if constexpr (is_optional(kPointer) && !kOmittable) {
    return [](auto& self) {
      return Nullable<std::remove_reference_t<decltype(self.*kPointer)>>{self.*kPointer};
    };
  } else {
    return kPointer;
  }
}

// Bytes in JSON are Base64 text, where glaze would write a list of numbers.
template <>
struct glz::to<glz::JSON, serbench::ByteString> {
  template <auto kOptions>
  static void op(const serbench::ByteString& value, auto&&... state) {
    glz::serialize<glz::JSON>::op<kOptions>(serbench::to_base64(serbench::bytes(value)), state...);
  }
};

template <>
struct glz::from<glz::JSON, serbench::ByteString> {
  template <auto kOptions>
  static void op(serbench::ByteString& value, auto& context, auto&&... state) {
    static std::string text;
    glz::parse<glz::JSON>::op<kOptions>(text, context, state...);
    if (context.error == glz::error_code::none) {
      serbench::from_base64(text, value);
    }
  }
};

// Enums as ordinary strings: in CBOR, where glaze would write numbers, and in JSON if a symbol
// needs escaping.
template <std::uint32_t kFormat>
struct SymbolWriter {
  template <auto kOptions>
  static void op(auto value, auto&&... state) {
    glz::serialize<kFormat>::template op<kOptions>(serbench::symbol(value), state...);
  }
};

template <std::uint32_t kFormat>
struct SymbolReader {
  template <auto kOptions, class E>
  static void op(E& value, auto& context, auto&&... state) {
    std::conditional_t<kFormat == glz::JSON, std::string, std::string_view> text;
    glz::parse<kFormat>::template op<kOptions>(text, context, state...);
    const auto& symbols = serbench::kSymbols<E>;
    const auto found = std::ranges::find(symbols, text);
    if (found != symbols.end()) {
      value = static_cast<E>(found - symbols.begin());
    } else if (context.error == glz::error_code::none) {
      context.error = glz::error_code::unexpected_enum;
    }
  }
};
