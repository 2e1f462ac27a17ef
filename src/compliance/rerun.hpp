// The commands that reproduce one result of `comply`.
#pragma once

#include <string>
#include <vector>

namespace serbench {

// A POSIX shell command line: the launcher, `comply`, `source_arguments` (the options that locate
// runners, cases and configuration) and `filter_arguments`.
std::string format_rerun_command(const std::vector<std::string>& source_arguments,
                                 const std::vector<std::string>& filter_arguments);

}  // namespace serbench
