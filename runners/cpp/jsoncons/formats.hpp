// Each format's encoder, parser, reader and cursor, under the same names.
#pragma once

#include <jsoncons/json_cursor.hpp>
#include <jsoncons/json_encoder.hpp>
#include <jsoncons/json_reader.hpp>
#include <jsoncons_ext/bson/bson_cursor.hpp>
#include <jsoncons_ext/bson/bson_encoder.hpp>
#include <jsoncons_ext/bson/bson_reader.hpp>
#include <jsoncons_ext/cbor/cbor_cursor.hpp>
#include <jsoncons_ext/cbor/cbor_encoder.hpp>
#include <jsoncons_ext/cbor/cbor_reader.hpp>
#include <jsoncons_ext/msgpack/msgpack_cursor.hpp>
#include <jsoncons_ext/msgpack/msgpack_encoder.hpp>
#include <jsoncons_ext/msgpack/msgpack_reader.hpp>
#include <jsoncons_ext/ubjson/ubjson_cursor.hpp>
#include <jsoncons_ext/ubjson/ubjson_encoder.hpp>
#include <jsoncons_ext/ubjson/ubjson_reader.hpp>

#include "events.hpp"

struct Json {
  static constexpr Standard kStandard = Standard::kJson;
  using Buffer = std::string;
  using Encoder = jsoncons::compact_json_string_encoder;
  using Cursor = jsoncons::json_string_cursor;
  using StreamEncoder = jsoncons::compact_json_stream_encoder;
  using StreamReader = jsoncons::json_stream_reader;
  using StreamCursor = jsoncons::json_stream_cursor;

  void parse(std::string_view input) {
    parser.reinitialize();
    parser.update(input.data(), input.size());
    parser.parse_some(visitor);
    parser.finish_parse(visitor);
    parser.check_done();
  }

  jsoncons::json_visitor& visitor;
  jsoncons::json_options options = jsoncons::json_options().allow_comments(false);
  jsoncons::json_parser parser{options};
};

// What a binary format's reader does, with a parser that outlives one input. CBOR and MessagePack
// allow any key, so their `Visitor` is the library's adaptor that turns keys into text.
template <class Parser, class Visitor, class Options>
struct Binary {
  using Buffer = std::vector<std::uint8_t>;

  explicit Binary(jsoncons::json_visitor& destination) : visitor(destination) {}

  void parse(std::string_view input) {
    if constexpr (requires { visitor.reset(); }) {
      visitor.reset();
    }
    std::error_code error;
    parser.reset(input);
    parser.parse(visitor, error);
    if (error) {
      serbench::reject(error.message());
    }
  }

  Visitor visitor;
  Options options;
  Parser parser{std::string_view(), options};
};

struct Cbor : Binary<jsoncons::cbor::basic_cbor_parser<jsoncons::bytes_source>,
                     jsoncons::basic_item_event_visitor_to_json_visitor<char>,
                     jsoncons::cbor::cbor_options> {
  using Binary::Binary;
  static constexpr Standard kStandard = Standard::kCbor;
  using Encoder = jsoncons::cbor::cbor_bytes_encoder;
  using Cursor = jsoncons::cbor::cbor_bytes_cursor;
  using StreamEncoder = jsoncons::cbor::cbor_stream_encoder;
  using StreamReader = jsoncons::cbor::cbor_stream_reader;
  using StreamCursor = jsoncons::cbor::cbor_stream_cursor;
};

struct Msgpack : Binary<jsoncons::msgpack::basic_msgpack_parser<jsoncons::bytes_source>,
                        jsoncons::basic_item_event_visitor_to_json_visitor<char>,
                        jsoncons::msgpack::msgpack_options> {
  using Binary::Binary;
  static constexpr Standard kStandard = Standard::kMsgpack;
  using Encoder = jsoncons::msgpack::msgpack_bytes_encoder;
  using Cursor = jsoncons::msgpack::msgpack_bytes_cursor;
  using StreamEncoder = jsoncons::msgpack::msgpack_stream_encoder;
  using StreamReader = jsoncons::msgpack::msgpack_stream_reader;
  using StreamCursor = jsoncons::msgpack::msgpack_stream_cursor;
};

struct Bson : Binary<jsoncons::bson::basic_bson_parser<jsoncons::bytes_source>,
                     jsoncons::json_visitor&, jsoncons::bson::bson_options> {
  using Binary::Binary;
  static constexpr Standard kStandard = Standard::kBson;
  using Encoder = jsoncons::bson::bson_bytes_encoder;
  using Cursor = jsoncons::bson::bson_bytes_cursor;
  using StreamEncoder = jsoncons::bson::bson_stream_encoder;
  using StreamReader = jsoncons::bson::bson_stream_reader;
  using StreamCursor = jsoncons::bson::bson_stream_cursor;
};

struct Ubjson : Binary<jsoncons::ubjson::basic_ubjson_parser<jsoncons::bytes_source>,
                       jsoncons::json_visitor&, jsoncons::ubjson::ubjson_options> {
  using Binary::Binary;
  static constexpr Standard kStandard = Standard::kUbjson;
  using Encoder = jsoncons::ubjson::ubjson_bytes_encoder;
  using Cursor = jsoncons::ubjson::ubjson_bytes_cursor;
  using StreamEncoder = jsoncons::ubjson::ubjson_stream_encoder;
  using StreamReader = jsoncons::ubjson::ubjson_stream_reader;
  using StreamCursor = jsoncons::ubjson::ubjson_stream_cursor;
};
