#pragma once

#include <optional>
#include <string>

#include "model/schema.hpp"
#include "support/names.hpp"

namespace serbench {

struct ProtoOptions {
  std::string file;
  // With or without its package. The file's only top-level message by default.
  std::optional<std::string> message;
  // Where imports are sought. By default the file's directory and then each directory above it.
  std::vector<std::string> import_directories;
};

// The message as a type whose values are generated. Its description says what was decided.
DataType load_proto_type(const ProtoOptions& options);

}  // namespace serbench
