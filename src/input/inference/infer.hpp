// Infers the type that represents a set of plain values without loss.
#pragma once

#include <optional>
#include <string>

#include "input/inference/keys.hpp"
#include "input/notes.hpp"
#include "model/schema.hpp"
#include "support/names.hpp"

namespace serbench::input {

struct Inference {
  // Its generator options reflect the values' lengths and item counts, but never their content.
  Type type;
  std::vector<Note> notes;
  // For a single document, the list or map to suggest for --records, and its number of members.
  std::optional<std::string> records_path;
  std::size_t record_count = 0;
};

// No object may have a duplicate key. The kinds in `declared`, which may be null, override
// inference. Throws InputError, starting with `location`, if the type exceeds a type file's limits.
Inference infer(const Values& values, const Type* declared, std::string_view location);

}  // namespace serbench::input
