#include "compliance/proto_cases.hpp"

#include <algorithm>
#include <set>

#include "compliance/proto_codec.hpp"
#include "input/proto/proto_file.hpp"
#include "protocol/channel.hpp"
#include "serbench/wire.hpp"
#include "support/error.hpp"

namespace serbench {
namespace {

// Returns "" if the case's schema has no such key.
std::string get_schema_key(const Case& test_case, std::string_view key) {
  const Value schema = test_case.schema;
  const Value* value = schema.find(key);
  return value == nullptr ? "" : value->text();
}

// Whether one protoc command could not compile the files of both descriptions.
bool has_conflict(const Json& merged, const Json& added) {
  for (const Json& file : added.at("files")) {
    for (const Json& known : merged.at("files")) {
      if (known.at("name") == file.at("name") && known != file) {
        return true;
      }
    }
  }
  for (const char* kind : {"messages", "enums"}) {
    for (const auto& [name, type] : added.at(kind).items()) {
      if (merged.at(kind).value(name, type).at("file") != type.at("file")) {
        return true;
      }
    }
  }
  return false;
}

void add_if_missing(Json& items, const Json& item) {
  if (!std::ranges::contains(items, item)) {
    items.push_back(item);
  }
}

void require_features(const RowSpec& row, const std::set<std::string>& features) {
  for (const std::string& feature : features) {
    if (const auto found = row.gaps.lacks.find(feature); found != row.gaps.lacks.end()) {
      throw RunnerError(FailureKind::kUnsupported, found->second);
    }
  }
}

}  // namespace

Json describe_case_schemas(std::span<const Case> cases) {
  Json merged{{"files", Json::array()},
              {"roots", Json::array()},
              {"conflicts", Json::array()},
              {"messages", Json::object()},
              {"enums", Json::object()}};
  std::set<std::string> described_files;
  for (const Case& test_case : cases) {
    const std::string file = get_schema_key(test_case, "file");
    if (test_case.format != "protobuf" || file.empty()) {
      continue;
    }
    if (described_files.insert(file).second) {
      const Json added = input::describe_case_file(file);
      if (has_conflict(merged, added)) {
        merged["conflicts"].push_back(file);
        continue;
      }
      for (const Json& each : added.at("files")) {
        add_if_missing(merged["files"], each);
      }
      merged["messages"].update(added.at("messages"));
      merged["enums"].update(added.at("enums"));
    }
    if (const std::string root = get_schema_key(test_case, "root");
        merged["messages"].contains(root)) {
      add_if_missing(merged["roots"], root);
    }
  }
  return merged;
}

ProtoCase::ProtoCase(const Json& description, const Case& test_case)
    : messages_(&description.at("messages")), root_(get_schema_key(test_case, "root")) {
  const std::string file = get_schema_key(test_case, "file");
  if (std::ranges::contains(description.at("conflicts"), Json(file))) {
    throw RunnerError(FailureKind::kUnsupported,
                      file + " redefines a file name or a type of another case's schema");
  }
  if (!messages_->contains(root_)) {
    throw RunnerError(
        FailureKind::kUnsupported,
        fmt::format("schema.root: '{}' is no message's full name in '{}'", root_, file));
  }
}

void ProtoCase::check_payload(const RowSpec& row, std::string_view payload) const {
  std::set<std::string> features = list_proto_features(*messages_, root_, payload);
  // A reader that truncates a string at a NUL is judged for it.
  std::erase_if(features, [](const std::string& feature) { return feature.starts_with("nul_"); });
  require_features(row, features);
}

std::string ProtoCase::encode_instance(const RowSpec& row, const Value& value) const try {
  std::string message = encode_proto(*messages_, root_, value);
  require_features(row, list_proto_features(*messages_, root_, message));
  return wire::encode(Value::Blob{std::move(message)});
} catch (const InputError& error) {
  throw RunnerError(FailureKind::kUnsupported, error.what());
}

std::string ProtoCase::decode_result(std::string_view result) const {
  Value message;
  try {
    message = wire::decode(result);
  } catch (const std::runtime_error& error) {
    throw RunnerError(FailureKind::kAdapter, error.what());
  }
  if (!message.is<Value::Blob>()) {
    throw RunnerError(FailureKind::kAdapter,
                      "with compiles_proto, to_domain must return the message as a bytes value");
  }
  try {
    return wire::encode(decode_proto(*messages_, root_, message.as<Value::Blob>().data));
  } catch (const InputError& error) {
    // The library accepted the input, so this is a wrong value and not a rejection.
    return wire::encode(
        Value::tagged(fmt::format("malformed protobuf: {}", error.what()), message));
  }
}

}  // namespace serbench
