// jsoncons: one DOM in five formats, with reused encoders, parsers and decoder. The end-to-end
// scope has no DOM: structs go to the encoder, and come from a cursor.
#include <jsoncons/basic_json.hpp>
#include <jsoncons/json_decoder.hpp>
#include <serbench/serbench.hpp>

#include "dom.hpp"
#include "events.hpp"
#include "formats.hpp"

namespace {

using jsoncons::json;

// json's destructor is recursive, and GCC would inline 13 KB of it into each timed loop.
struct Document {
  [[gnu::noinline]] ~Document() = default;
  json root;
};

// What depends on the data type is compiled once for all formats, and the reverse.
template <class T>
[[gnu::noinline]] void encode(const T& value, Sink sink) {
  serbench::emit(sink, value);
  sink.visitor.flush();
}

template <class Node, class T>
[[gnu::noinline]] void decode(Node node, T& out) {
  serbench::extract(node, out);
}

template <class Format>
class Codec {
 public:
  using Message = json;
  using Error = jsoncons::json_exception;

  [[gnu::noinline]] Codec() = default;
  [[gnu::noinline]] ~Codec() = default;

  [[gnu::noinline]] const Format::Buffer& serialize(const json& message) {
    message.dump(restart_encoder());
    return buffer_;
  }

  [[gnu::noinline]] Document deserialize(serbench::Bytes input) {
    decoder_.reset();
    format_.parse(input.text());
    return {result()};
  }

  [[gnu::noinline]] void write(const json& message, std::ostream& stream) {
    typename Format::StreamEncoder encoder(stream);
    message.dump(encoder);
  }

  [[gnu::noinline]] Document read(std::istream& stream) {
    decoder_.reset();
    typename Format::StreamReader(stream, decoder_, format_.options).read();
    return {result()};
  }

 protected:
  json result() {
    if (!decoder_.is_valid()) {
      serbench::reject("the decoder has no complete value");
    }
    return decoder_.get_result();
  }

  jsoncons::json_visitor& restart_encoder() {
    buffer_.clear();
    encoder_.reset();
    return encoder_;
  }

  // A cursor reads its first event when it is made, so it cannot be made without an input.
  template <class Cursor>
  [[gnu::noinline]] CursorNode restart(std::shared_ptr<Cursor>& cursor, auto&& input) {
    if (cursor) {
      cursor->reset(input);
    } else {
      cursor = std::make_shared<Cursor>(input, format_.options);
    }
    return {*cursor};
  }

  Format::Buffer buffer_;
  Format::Encoder encoder_{buffer_};
  jsoncons::json_decoder<json> decoder_;
  Format format_{decoder_};
  // shared_ptr leaves these types uninstantiated in the untyped build, which makes no cursor.
  // GCC would otherwise emit calls to their virtual functions, and not the functions.
  std::shared_ptr<typename Format::Cursor> cursor_;
  std::shared_ptr<typename Format::StreamCursor> stream_cursor_;
};

template <class Format>
struct Jsoncons {
  template <class T>
  struct Adapter : Codec<Format> {
    json to_message(const T& value) {
      this->decoder_.reset();
      encode(value, {this->decoder_, Format::kStandard});
      return this->result();
    }

    void to_domain(const Document& document, T& out) {
      decode(DomNode{document.root, Format::kStandard}, out);
    }

    const Format::Buffer& serialize_domain(const T& value) {
      encode(value, {this->restart_encoder(), Format::kStandard});
      return this->buffer_;
    }

    void deserialize_domain(serbench::Bytes input, T& out)
      requires serbench::Struct<T>
    {
      decode(this->restart(this->cursor_, input.text()), out);
      finish(*this->cursor_);
    }

    void write_domain(const T& value, std::ostream& stream) {
      typename Format::StreamEncoder encoder(stream);
      encode(value, {encoder, Format::kStandard});
    }

    void read_domain(std::istream& stream, T& out)
      requires serbench::Struct<T>
    {
      decode(this->restart(this->stream_cursor_, stream), out);
      finish(*this->stream_cursor_);
    }
  };

  // Only JSON's cursor can tell whether input is left over.
  static void finish(auto& cursor) {
    if constexpr (requires { cursor.check_done(); }) {
      cursor.check_done();
    }
  }
};

template <class Format>
serbench::Row row(const std::string& format, std::vector<std::string> claims) {
  constexpr bool kText = Format::kStandard == Standard::kJson;
  serbench::Facts facts{
      .version =
          serbench::dotted(JSONCONS_VERSION_MAJOR, JSONCONS_VERSION_MINOR, JSONCONS_VERSION_PATCH),
      .claims = std::move(claims),
      .writer = "json::dump to the " + format + " encoder; end to end, the encoder alone",
      .reader = "the " + format + " parser to json_decoder; end to end, the cursor",
      .message = serbench::MessageKind::kDom,
      .reuses_buffer = true,
      .stream = kText ? serbench::StreamMode::kTextOnStream : serbench::StreamMode::kNative,
  };
  if (kText) {
    facts.options = {"allow_comments(false)"};
  }
  // A BSON document begins with its length, so the encoder holds all of it back until its end.
  if (Format::kStandard == Standard::kBson) {
    facts.stream = serbench::StreamMode::kAdapted;
  }
  return serbench::row<Jsoncons<Format>::template Adapter>("jsoncons-" + format, std::move(facts));
}

}  // namespace

int main(int argc, char** argv) {
  return serbench::serve(argc, argv,
                         {
                             row<Json>("json", {"rfc8259"}),
                             row<Cbor>("cbor", {"rfc8949"}),
                             row<Msgpack>("msgpack", {"2013", "2017"}),
                             row<Bson>("bson", {"1.1", "1.1-decimal128"}),
                             row<Ubjson>("ubjson", {"draft12"}),
                         });
}
