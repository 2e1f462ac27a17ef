// Recognises binary input that serbench does not read.
#pragma once

#include <string_view>

#include "input/formats/byte_source.hpp"

namespace serbench::input {

struct TextExpectation {
  // Lower case, with its dot.
  std::string_view extension;
  // The extension is that of a text format, whose reader reports control characters itself.
  bool has_text_extension = false;
  // --encoding was passed, so any byte may be text.
  bool has_encoding = false;
};

// Throws InputError, naming the format and how to convert it, if `source` is not text.
void require_text(const ByteSource& source, const TextExpectation& expectation);

}  // namespace serbench::input
