// JsonCpp: its DOM, with one CharReader and one StreamWriter for all calls.
#include <json/reader.h>
#include <json/version.h>
#include <json/writer.h>

#include <memory>
#include <serbench/serbench.hpp>
#include <sstream>

#include "values.hpp"

namespace {

std::unique_ptr<Json::StreamWriter> compact_writer() {
  Json::StreamWriterBuilder builder;
  builder["indentation"] = "";
  builder["commentStyle"] = "None";
  builder["emitUTF8"] = true;
  return std::unique_ptr<Json::StreamWriter>(builder.newStreamWriter());
}

// The default reader takes comments, trailing commas and trailing text.
std::unique_ptr<Json::CharReader> standard_reader() {
  Json::CharReaderBuilder builder;
  Json::CharReaderBuilder::ecma404Mode(&builder.settings_);
  return std::unique_ptr<Json::CharReader>(builder.newCharReader());
}

template <class T>
class Jsoncpp {
 public:
  using Message = Json::Value;
  using Error = Json::Exception;

  Message to_message(const T& value) {
    Builder builder;
    return serbench::build(builder, value);
  }

  serbench::Bytes serialize(const Message& message) {
    buffer_.seekp(0);
    writer_->write(message, &buffer_);
    return serbench::bytes(buffer_.view().data(), static_cast<std::size_t>(buffer_.tellp()));
  }

  Json::Value deserialize(serbench::Bytes input) {
    Json::Value root;
    if (!reader_->parse(input.chars(), input.chars() + input.size(), &root, &errors_)) {
      serbench::reject(errors_);
    }
    return root;
  }

  void to_domain(const Json::Value& root, T& out) { serbench::extract(Node{root}, out); }

 private:
  std::unique_ptr<Json::StreamWriter> writer_ = compact_writer();
  std::unique_ptr<Json::CharReader> reader_ = standard_reader();
  std::ostringstream buffer_;
  std::string errors_;
};

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = JSONCPP_VERSION_STRING,
      .claims = {"rfc8259"},  // as ECMA-404, which has the same grammar
      .options = {"no indentation", "commentStyle None", "emitUTF8", "ecma404Mode"},
      .writer = "StreamWriter::write",
      .reader = "CharReader::parse",
      .message = serbench::MessageKind::kDom,
      .reuses_buffer = true,
  };
  return serbench::serve(argc, argv, {serbench::row<Jsoncpp>("jsoncpp", facts)});
}
