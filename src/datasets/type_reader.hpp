// Reads a type's structure and generator options from a node of a type file.
#pragma once

#include "model/schema.hpp"
#include "support/names.hpp"
#include "support/yaml.hpp"

namespace serbench {

inline constexpr int kMaxTypeDepth = 256;
// YAML aliases can describe exponentially many fields in a few lines.
inline constexpr std::size_t kMaxTypeFields = 100'000;
// The maximum of a length, an item count or N.
inline constexpr std::uint64_t kMaxTypeSize = 10'000'000;

// `other_keys` are allowed at the top, and left to the caller.
Type read_type(const Yaml& node, std::vector<std::string> other_keys);

// The generator options of a bool or a number for which the type file sets none.
GeneratorOptions get_default_options(TypeKind kind);

}  // namespace serbench
