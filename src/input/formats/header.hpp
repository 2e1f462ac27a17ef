// Column names, from a CSV header or from the first of several JSON lists.
#pragma once

#include "input/formats/readers.hpp"

namespace serbench::input {

// Renames empty and duplicate names, and adds a note if any changed.
std::vector<std::string> make_column_names(std::vector<std::string> header,
                                           std::vector<Note>& notes);

struct HeaderLineOptions {
  // The other lists stay lists.
  bool keep_tuples = false;
  // The first list is a header even if the others are all text too.
  bool is_forced = false;
};

// If the records are lists under a list of names, removes that list, and converts the others to
// objects with those names.
void apply_header_line(const std::vector<std::string>& first, HeaderLineOptions options,
                       SampledFile& result);

}  // namespace serbench::input
