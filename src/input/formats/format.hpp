// Determines the format of a text file from its extension, or else from its first lines.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "input/formats/text_stream.hpp"

namespace serbench::input {

enum class FileFormat : std::uint8_t { kJson, kCsv, kYaml, kToml, kParquet };

// `extension` is lower case, with its dot.
std::optional<FileFormat> get_format_by_extension(const std::string& extension);

// Consumes nothing. Returns kCsv for any text of no other format; the CSV reader verifies that.
// Throws InputError for XML and HTML.
FileFormat detect_text_format(TextStream& text);

}  // namespace serbench::input
