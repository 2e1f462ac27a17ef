// The template context and the input files of a runner with `compiles_proto`. docs/templates.md
// lists the keys, and programs/proto_reader/describe.cpp those of a `description`.
#pragma once

#include <map>
#include <string>

#include "support/json.hpp"

namespace serbench {

// Adds `proto`, and the declarations of `context`'s messages, enums and fields. `description` is
// that of the user's schema or of the compliance cases' schemas. It is null if the build compiles
// the generated schema.proto.
void add_proto_context(Json& context, const Json& description);

// Returns protos.txt and the files that it lists, by their paths in the build directory. The user's
// own files are left out, because every runner gets those.
std::map<std::string, std::string> make_proto_inputs(const Json& context, const Json& description);

}  // namespace serbench
