// Structs to an encoder, and a cursor to structs. As in the library's own encode_traits and
// decode_traits, both go through the interfaces that all formats share.
#pragma once

#include <jsoncons/json_visitor.hpp>
#include <jsoncons/staj_cursor.hpp>
#include <serbench/serbench.hpp>

enum class Standard : std::uint8_t { kJson, kCbor, kMsgpack, kBson, kUbjson };

struct Sink {
  void null() { visitor.null_value(); }
  void boolean(bool flag) { visitor.bool_value(flag); }
  void int64(std::int64_t number) { visitor.int64_value(number); }
  void uint64(std::uint64_t number) {
    if (!SERBENCH_UNTYPED && (standard == Standard::kBson || standard == Standard::kUbjson)) {
      visitor.int64_value(static_cast<std::int64_t>(number));
    } else {
      visitor.uint64_value(number);
    }
  }
  void float64(double number) { visitor.double_value(number); }
  void string(std::string_view text) { visitor.string_value(text); }
  void bytes(serbench::Bytes data) {
    const jsoncons::byte_string_view view(data.data(), data.size());
    if (standard == Standard::kJson) {
      string(serbench::to_base64(data));
    } else if (standard == Standard::kBson) {
      visitor.byte_string_value(view, std::uint64_t{0});  // Generic; the default is user-defined.
    } else {
      visitor.byte_string_value(view);
    }
  }
  void begin_list(std::size_t count) { visitor.begin_array(count); }
  void end_list() { visitor.end_array(); }
  void begin_map(std::size_t count) { visitor.begin_object(count); }
  void key(std::string_view text) { visitor.key(text); }
  void end_map() { visitor.end_object(); }
  // Beyond 64 bits, an integer is text with a tag.
  void other(const serbench::Value& value) {
    if (!value.is<serbench::Value::BigInt>()) {
      serbench::unsupported("the writer has no such type");
    }
    visitor.string_value(value.as<serbench::Value::BigInt>().digits,
                         jsoncons::semantic_tag::bigint);
  }

  jsoncons::json_visitor& visitor;
  Standard standard;
};

// The bytes of a node that is not a byte string: JSON's Base64 text, or UBJSON's array of uint8.
serbench::Bytes stand_in_bytes(const auto& node) {
  static serbench::ByteString decoded;
  if (node.kind() == serbench::Kind::kString) {
    serbench::from_base64(node.string(), decoded);
  } else {
    decoded.clear();
    node.items([](const auto& item) { decoded.push_back(item.uint64()); });
  }
  return serbench::bytes(decoded);
}

// The value at which the cursor stands. Reading it leaves the cursor on its last event.
struct CursorNode {
  using Event = jsoncons::staj_event_type;
  using Kind = serbench::Kind;

  struct Members {
    bool next() {
      cursor.next();
      event = &cursor.current();
      return event->event_type() != Event::end_object;
    }
    std::string_view key() const { return event->get<std::string_view>(); }
    CursorNode value() const {
      cursor.next();
      return {cursor};
    }

    jsoncons::staj_cursor& cursor;
    const jsoncons::staj_event* event = nullptr;
  };

  Kind kind() const {
    switch (event()) {
      case Event::null_value:
        return Kind::kNull;
      case Event::bool_value:
        return Kind::kBool;
      case Event::int64_value:
        return Kind::kInt;
      case Event::uint64_value:
        return Kind::kUint;
      case Event::half_value:
      case Event::double_value:
        return Kind::kFloat;
      case Event::string_value:
        return Kind::kString;
      case Event::byte_string_value:
        return Kind::kBytes;
      case Event::begin_array:
        return Kind::kList;
      case Event::begin_object:
        return Kind::kMap;
      default:
        return Kind::kOther;
    }
  }
  bool boolean() const { return cursor.current().get<bool>(); }
  std::int64_t int64() const { return cursor.current().get<std::int64_t>(); }
  std::uint64_t uint64() const { return cursor.current().get<std::uint64_t>(); }
  double float64() const { return cursor.current().get<double>(); }
  std::string_view string() const { return cursor.current().get<std::string_view>(); }
  Members members() const {
    expect(Event::begin_object);
    return {.cursor = cursor};
  }
  void items(auto&& visit) const {
    expect(Event::begin_array);
    for (cursor.next(); event() != Event::end_array; cursor.next()) {
      visit(*this);
    }
  }
  serbench::Bytes bytes() const {
    if (event() != Event::byte_string_value) {
      return stand_in_bytes(*this);
    }
    return serbench::bytes(cursor.current().get<jsoncons::byte_string_view>());
  }

  Event event() const { return cursor.current().event_type(); }
  void expect(Event expected) const {
    if (event() != expected) {
      serbench::mismatch("another kind of value in place of", "a container");
    }
  }

  jsoncons::staj_cursor& cursor;
};
