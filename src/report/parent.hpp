// Combines a row's bytes and stream children into its parent row.
#pragma once

#include <map>

#include "report/report.hpp"

namespace serbench {

// Sets the result's `io` and `figures` from its children, of which bytes is the first.
void derive_parent(Result& result);

// Returns, by language, the rows whose stream and bytes times differ by over 10% at N = 100.
std::map<std::string, std::vector<std::string>> derive_stream_opt_in(
    std::span<const Result> results);

}  // namespace serbench
