#pragma once

#include "report/report.hpp"

namespace serbench {

// The lines under a summary's table, such as "Fastest JSON: yyjson = glaze-json". With `codec`, the
// summary is of one N, and the smallest compressed row is named too.
std::vector<std::string> format_headlines(const Summary& summary,
                                          const std::optional<std::string>& codec);

}  // namespace serbench
