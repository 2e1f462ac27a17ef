// A user's .proto file, as libprotobuf reads it. docs/own-schema.md gives the rules.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/proto/proto_options.hpp"
#include "model/schema.hpp"
#include "support/json.hpp"

namespace serbench::input {

// Returns the description of a compliance case's .proto file, whose imports start from its own
// directory. Each of its `files` has its `text`. Throws InputError.
Json describe_case_file(const fs::path& file);

class ProtoFile {
 public:
  // Throws InputError with the file, the line and the cause.
  explicit ProtoFile(const ProtoOptions& options);

  const ProtoSchema& schema() const { return schema_; }
  const fs::path& path() const { return path_; }
  // By full name. src/programs/proto_reader/describe.cpp has the keys.
  const Json& get_fields(const std::string& message) const;
  const Json& get_symbols(const std::string& enumeration) const;

  struct Parsed {
    // The fields that are present, by name, with enums as numbers.
    Value::List messages;
    // Why the text after the last of those is no such message, if there was one.
    std::string error;
  };

  Parsed parse(Value::List json_texts) const;

 private:
  std::string choose_message(const std::optional<std::string>& requested) const;

  fs::path path_;
  std::string name_;
  Value::Map request_;
  Json description_;
  ProtoSchema schema_;
};

}  // namespace serbench::input
