// Splits a TOML file into chunks that each parse as a document, since toml++ cannot stream.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "input/formats/text_stream.hpp"
#include "input/sample.hpp"

namespace serbench::input {

// A chunk ends before a [[header]] of the array of tables that --records names or passes through.
// Without such a path the file is one chunk.
class TomlChunker {
 public:
  TomlChunker(TextStream& text, const Sample& sample);

  // Extends the window to hold the next chunk, and returns its size, or 0 at the end of the file.
  // The caller consumes it. Throws InputError if it passes kMaxCallBytes.
  std::size_t read_chunk();

 private:
  // The text between "[[" and "]]" if `get_line` is such a header, or else empty.
  std::string_view get_array_header(std::string_view line) const;
  void scan_line(std::string_view line);
  [[noreturn]] void throw_chunk_too_large() const;

  TextStream* text_;
  std::string split_header_;
  std::map<std::string, std::size_t> header_counts_;
  // The quote character of the multi-line string that is open, or 0.
  char open_quote_ = 0;
  std::ptrdiff_t bracket_depth_ = 0;
};

}  // namespace serbench::input
