// Any text parses as CSV, so a file of unknown extension must show that it is a table.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "input/formats/csv_layout.hpp"

namespace serbench::input {

// Why `text`, which `head` was parsed from, is not a table and what to do; empty if it is a table.
std::optional<std::string> find_non_table_cause(std::string_view text, const CsvHead& head,
                                                const CsvLayout& layout);

}  // namespace serbench::input
