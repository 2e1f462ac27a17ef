// nlohmann/json: one DOM, written and read in five formats. Structs reach a format only through
// that DOM, so the end-to-end scope builds it on the clock.
#include <nlohmann/json.hpp>
#include <serbench/serbench.hpp>

#include "dom.hpp"

namespace {

// `out` is a std::string or a std::ostream; `in` is serbench::Bytes or a std::istream.
struct Json {
  static constexpr Dialect kDialect{.base64 = true};
  // dump() has no form that fills a caller's buffer.
  static void write(const json& value, std::string& out) { out = value.dump(); }
  static void write(const json& value, std::ostream& out) { out << value; }
  static json read(auto& in) { return json::parse(in); }
};

struct Cbor {
  static constexpr Dialect kDialect{};
  static void write(const json& value, auto& out) { json::to_cbor(value, out); }
  static json read(auto& in) {
    return json::from_cbor(in, /*strict=*/true, /*allow_exceptions=*/true,
                           json::cbor_tag_handler_t::ignore);
  }
};

struct Msgpack {
  static constexpr Dialect kDialect{.extensions = true};
  static void write(const json& value, auto& out) { json::to_msgpack(value, out); }
  static json read(auto& in) { return json::from_msgpack(in); }
};

struct Bson {
  static constexpr Dialect kDialect{.signed_only = true};
  static void write(const json& value, auto& out) { json::to_bson(value, out); }
  static json read(auto& in) { return json::from_bson(in); }
};

struct Ubjson {
  static constexpr Dialect kDialect{.signed_only = true};
  static void write(const json& value, auto& out) { json::to_ubjson(value, out); }
  static json read(auto& in) { return json::from_ubjson(in); }
};

// What does not depend on the data type is compiled once.
template <class Format>
class Codec {
 public:
  using Message = json;
  using Error = json::exception;

  [[gnu::noinline]] const std::string& serialize(const json& message) {
    buffer_.clear();
    Format::write(message, buffer_);
    return buffer_;
  }
  [[gnu::noinline]] json deserialize(serbench::Bytes input) { return Format::read(input); }
  [[gnu::noinline]] void write(const json& message, std::ostream& out) {
    Format::write(message, out);
  }
  [[gnu::noinline]] json read(std::istream& in) { return Format::read(in); }

 private:
  std::string buffer_;
};

template <class Format>
struct Nlohmann {
  template <class T>
  struct Adapter : Codec<Format> {
    json to_message(const T& value) {
      Builder builder{Format::kDialect};
      return serbench::build(builder, value);
    }
    void to_domain(const json& message, T& out) {
      serbench::extract(Node{message, Format::kDialect}, out);
    }
  };
};

template <class Format>
serbench::Row row(const char* name, serbench::Facts facts) {
  constexpr bool kText = std::same_as<Format, Json>;
  facts.version = serbench::dotted(NLOHMANN_JSON_VERSION_MAJOR, NLOHMANN_JSON_VERSION_MINOR,
                                   NLOHMANN_JSON_VERSION_PATCH);
  facts.message = serbench::MessageKind::kDom;
  facts.reuses_buffer = !kText;
  facts.stream = kText ? serbench::StreamMode::kTextOnStream : serbench::StreamMode::kNative;
  return serbench::row<Nlohmann<Format>::template Adapter>(name, std::move(facts));
}

}  // namespace

int main(int argc, char** argv) {
  return serbench::serve(
      argc, argv,
      {
          row<Json>("nlohmann-json",
                    {.claims = {"rfc8259"}, .writer = "json::dump", .reader = "json::parse"}),
          row<Cbor>("nlohmann-cbor", {.claims = {"rfc7049"},
                                      .options = {"cbor_tag_handler_t::ignore"},
                                      .writer = "json::to_cbor",
                                      .reader = "json::from_cbor"}),
          row<Msgpack>("nlohmann-msgpack", {.claims = {"2013", "2017"},
                                            .writer = "json::to_msgpack",
                                            .reader = "json::from_msgpack"}),
          row<Bson>("nlohmann-bson",
                    {.claims = {"1.1"}, .writer = "json::to_bson", .reader = "json::from_bson"}),
          row<Ubjson>(
              "nlohmann-ubjson",
              {.claims = {"draft12"}, .writer = "json::to_ubjson", .reader = "json::from_ubjson"}),
      });
}
