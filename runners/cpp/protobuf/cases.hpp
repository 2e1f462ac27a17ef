// Compliance cases: the timed adapter on the generated class that a case names. The domain value is
// a binary message.
#pragma once

#include <google/protobuf/json/json.h>

#include "elements.hpp"

template <>
struct convert::Root<serbench::Value> {
  using Proto = google::protobuf::Message;

  static void put(const serbench::Value& value, Proto& out) {
    if (!out.ParsePartialFromString(value.as<serbench::Value::Blob>().data)) {
      serbench::reject("ParsePartialFromString failed");
    }
  }

  static void get(const Proto& in, serbench::Value& value) {
    const std::unique_ptr<Proto> copy(in.New());
    copy->CopyFrom(in);
    copy->DiscardUnknownFields();
    value = serbench::Value::Blob{copy->SerializePartialAsString()};
  }
};

template <class Timed>
class CaseAdapter : public Timed {
  using Proto = google::protobuf::Message;

 public:
  static CaseAdapter from_schema(const serbench::Value& schema) {
    const auto* type = google::protobuf::DescriptorPool::generated_pool()->FindMessageTypeByName(
        schema.at("root").text());
    if (type == nullptr) {
      serbench::unsupported("a class for the lite runtime cannot be found by name");
    }
    return {*google::protobuf::MessageFactory::generated_factory()->GetPrototype(type),
            schema.at("version").text() == "proto3-json"};
  }

  std::string serialize(const Timed::Message& message) {
    if (!is_json_) {
      return Timed::serialize(message);
    }
    std::string text;
    check_status(google::protobuf::json::MessageToJsonString(
        *message, &text, {.allow_legacy_nonconformant_behavior = false}));
    return text;
  }

  const Proto& deserialize(serbench::Bytes input) {
    if (!is_json_) {
      return Timed::deserialize(input);
    }
    json_result_->Clear();
    check_status(google::protobuf::json::JsonStringToMessage(
        input.text(), json_result_.get(), {.allow_legacy_nonconformant_behavior = false}));
    return *json_result_;
  }

 private:
  CaseAdapter(const Proto& prototype, bool is_json)
      : Timed(prototype), is_json_(is_json), json_result_(prototype.New()) {}

  static void check_status(const absl::Status& status) {
    if (!status.ok()) {
      serbench::reject(status.message());
    }
  }

  bool is_json_;
  std::unique_ptr<Proto> json_result_;
};
