// RapidJSON: writes its DOM, or structs straight to its SAX writer, and parses a copy of the input
// in situ, into user buffers.
#ifdef __SSE4_2__
#define RAPIDJSON_SSE42
#endif

#include <rapidjson/document.h>
#include <rapidjson/error/en.h>
#include <rapidjson/istreamwrapper.h>
#include <rapidjson/ostreamwrapper.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <array>
#include <memory>
#include <serbench/serbench.hpp>

#include "values.hpp"
#include "version.hpp"  // generated, see runner.yaml

namespace {

using Pool = rapidjson::MemoryPoolAllocator<>;
using Document = rapidjson::GenericDocument<rapidjson::UTF8<>, Pool, Pool>;

// By default, doubles are misrounded.
constexpr unsigned kFlags = rapidjson::kParseFullPrecisionFlag;

// What does not fit goes to the heap.
struct UserBuffer {
  static constexpr std::size_t kSize = std::size_t{4} << 20U;

  std::unique_ptr<std::array<char, kSize>> memory =
      std::make_unique_for_overwrite<std::array<char, kSize>>();
  Pool pool{memory->data(), kSize};
};

// All that does not depend on the data type.
class Dom {
 public:
  using Message = rapidjson::Value;

  serbench::Bytes serialize(const Message& message) {
    check_written(message.Accept(restart()));
    return written();
  }

  void write(const Message& message, std::ostream& sink) {
    rapidjson::OStreamWrapper stream(sink);
    stream_writer_.Reset(stream);
    check_written(message.Accept(stream_writer_));
  }

  Document deserialize(serbench::Bytes input) {
    copy_.assign(input.text());
    Document document = empty_document();
    check_parsed(document.ParseInsitu<kFlags>(copy_.data()));
    return document;
  }

  Document read(std::istream& source) {
    rapidjson::IStreamWrapper stream(source, chunk_.data(), chunk_.size());
    Document document = empty_document();
    check_parsed(document.ParseStream<kFlags>(stream));
    return document;
  }

 protected:
  rapidjson::Writer<rapidjson::StringBuffer>& restart() {
    buffer_.Clear();
    writer_.Reset(buffer_);
    return writer_;
  }

  serbench::Bytes written() const {
    return serbench::bytes(buffer_.GetString(), buffer_.GetSize());
  }

  rapidjson::Writer<rapidjson::OStreamWrapper> stream_writer_;

 private:
  static void check_written(bool accepted) {
    if (!accepted) {
      serbench::reject("the writer refused a value");
    }
  }

  static void check_parsed(const Document& document) {
    if (document.HasParseError()) {
      serbench::reject(rapidjson::GetParseError_En(document.GetParseError()));
    }
  }

  Document empty_document() {
    values_.pool.Clear();
    stack_.pool.Clear();
    return {&values_.pool, UserBuffer::kSize / 2, &stack_.pool};
  }

  rapidjson::StringBuffer buffer_;
  rapidjson::Writer<rapidjson::StringBuffer> writer_;
  std::string copy_;
  std::array<char, 4096> chunk_{};
  UserBuffer values_;
  UserBuffer stack_;
};

template <class T>
class Rapidjson : public Dom {
 public:
  Message to_message(const T& value) { return serbench::build(builder_, value); }

  serbench::Bytes serialize_domain(const T& value) {
    Sink sink{restart()};
    serbench::emit(sink, value);
    return written();
  }

  void write_domain(const T& value, std::ostream& target) {
    rapidjson::OStreamWrapper stream(target);
    stream_writer_.Reset(stream);
    Sink sink{stream_writer_};
    serbench::emit(sink, value);
  }

  [[gnu::flatten]] void to_domain(const Document& document, T& out) {
    serbench::extract(Node{document}, out);
  }

 private:
  Builder builder_;
};

// The macro has said 1.1.0 since that release of 2016, and this adapter needs later code. Only a
// conda package tells which snapshot it is.
std::string get_version() {
  const std::string packaged = RAPIDJSON_PACKAGE_VERSION;
  return packaged.empty() ? RAPIDJSON_VERSION_STRING "+git" : packaged;
}

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = get_version(),
      .claims = {"rfc7159"},
      .options = {"kParseFullPrecisionFlag", "in situ, on a copy made on the clock",
                  "4 MiB user buffers",
#ifdef RAPIDJSON_SSE42
                  "RAPIDJSON_SSE42"
#endif
      },
      .writer = "Value::Accept; end to end, Writer from the struct",
      .reader = "Document::ParseInsitu",
      .message = serbench::MessageKind::kDom,
      .reuses_buffer = true,
      .reuses_result = true,
      .stream = serbench::StreamMode::kTextOnStream,
  };
  return serbench::serve(argc, argv, {serbench::row<Rapidjson>("rapidjson", facts)});
}
