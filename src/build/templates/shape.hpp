// How much code a type comes to.
#pragma once

#include <optional>
#include <string>

#include "model/schema.hpp"

namespace serbench {

// Equal for types that differ only in how values are generated. None if a part has an identity, or
// comes from a .proto file.
std::optional<std::string> get_shape_key(const Type& type);

// Of records and tuples, at any depth. Those of one shape count once, as they share their code.
std::size_t count_fields(const Type& type);

}  // namespace serbench
