// Expands edge-values.json, one list of values shared by all formats, into cases.
#pragma once

#include <span>
#include <vector>

#include "compliance/case.hpp"
#include "support/json.hpp"

namespace serbench {

// A roundtrip case and an accept case for each group of values that a binding selects. A binding
// takes its rule, level, versions and schema from one of `catalog_cases`. Throws InputError.
std::vector<Case> generate_edge_cases(const Json& document, std::span<const Case> catalog_cases);

}  // namespace serbench
