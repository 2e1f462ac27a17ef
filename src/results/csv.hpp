// The CSV of run directories: RFC 4180, with one record a line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace serbench {

// Text that a spreadsheet would interpret as a formula gets a leading apostrophe. Line breaks
// become spaces.
std::string escape_csv_field(std::string_view text);

// Undoes escape_csv_field for each field of a line, reusing the strings of `fields`. Throws
// InputError if the line is malformed.
void split_csv(std::string_view line, std::vector<std::string>& fields);

}  // namespace serbench
