#pragma once

#include "support/json.hpp"

namespace serbench {

// A list of Avro's named types, each after those that it uses.
Json avro_schema(const Json& context);

// Returns the type `name` of that list as a schema of its own, in which each named type is defined
// where it is first used.
Json make_inline_avro_schema(const Json& named_types, const std::string& name);

}  // namespace serbench
