// Cells and their parameters as text, for titles and messages.
#pragma once

#include <string>

#include "model/benchmark_key.hpp"

namespace serbench {

// Returns "length=10, style=wide". Different parameters give different strings.
std::string format_parameters(const Parameters& parameters);

// Returns "message (length=10)", or `name` alone if there are no parameters.
std::string append_parameters(const std::string& name, const Parameters& parameters);

// Returns "message (length=10) at N = 100".
std::string format_cell_key(const CellKey& cell);

}  // namespace serbench
