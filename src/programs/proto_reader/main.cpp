// Reads .proto files and proto JSON with libprotobuf, so that the core need not link it. It is
// built on first use.
//
// serbench-proto REQUEST REPLY: both files hold one wire-encoded map. A request has `file`, its
// `name` for imports, and the `directories` of imports. The reply is then the description that
// describe.hpp gives, or `errors`. With `message` and `records`, which are JSON texts, the reply is
// the `values` up to the first that does not parse, and then its `error`.
#include <google/protobuf/compiler/importer.h>
#include <google/protobuf/dynamic_message.h>
#include <google/protobuf/json/json.h>

#include <cstdio>
#include <fstream>
#include <memory>
#include <sstream>

#include "proto_reader/describe.hpp"
#include "proto_reader/message_value.hpp"
#include "serbench/wire.hpp"

namespace serbench {
namespace {

namespace pb = google::protobuf;

class Schema : private pb::compiler::MultiFileErrorCollector {
 public:
  explicit Schema(const Value& request) {
    // The library's own copies come first, since their code is linked already.
    sources_.MapPath("google/protobuf", std::string(kBundledDirectory) + "/google/protobuf");
    sources_.MapPath(request.at("name").text(), request.at("file").text());
    for (const Value& directory : request.at("directories").as<Value::List>()) {
      sources_.MapPath("", directory.text());
    }
    file_ = importer_.Import(request.at("name").text());
  }

  Value handle_request(const Value& request) {
    if (file_ == nullptr) {
      return Value::Map{{"errors", errors_}};
    }
    if (const Value* message = request.find("message")) {
      return parse(*file_->pool()->FindMessageTypeByName(message->text()), request.at("records"));
    }
    return describe(*file_, [&](std::string_view name) { return path_of(name); });
  }

 private:
  std::string path_of(std::string_view name) {
    std::string path;
    return sources_.VirtualFileToDiskFile(name, &path) ? path : std::string(name);
  }

  void RecordError(std::string_view file, int line, int column, std::string_view text) override {
    errors_.emplace_back(Value::Map{
        {"file", path_of(file)}, {"line", line + 1}, {"column", column + 1}, {"text", text}});
  }

  static Value parse(const pb::Descriptor& type, const Value& records) {
    pb::DynamicMessageFactory factory;
    Value::List values;
    std::string error;
    for (const Value& record : records.as<Value::List>()) {
      const std::unique_ptr<pb::Message> message(factory.GetPrototype(&type)->New());
      error = pb::json::JsonStringToMessage(record.text(), message.get()).message();
      if (error.empty() && !message->IsInitialized()) {
        error = "required fields are missing: " + message->InitializationErrorString();
      }
      if (!error.empty()) {
        break;
      }
      values.push_back(to_value(*message));
    }
    return Value::Map{{"values", std::move(values)}, {"error", error}};
  }

  Value::List errors_;
  pb::compiler::DiskSourceTree sources_;
  pb::compiler::Importer importer_{&sources_, this};
  const pb::FileDescriptor* file_ = nullptr;
};

void serve(const char* request_file, const char* reply_file) {
  std::ostringstream text;
  text << std::ifstream(request_file).rdbuf();
  const Value request = wire::decode(text.view());
  std::ofstream reply(reply_file);
  reply.exceptions(std::ios::failbit | std::ios::badbit);
  reply << wire::encode(Schema(request).handle_request(request)) << std::flush;
}

}  // namespace
}  // namespace serbench

int main(int argc, char** argv) {
  try {
    if (argc != 3) {
      throw std::invalid_argument("usage: serbench-proto REQUEST REPLY");
    }
    serbench::serve(argv[1], argv[2]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
