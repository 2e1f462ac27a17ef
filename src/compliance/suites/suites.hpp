// Public suites, read in their own layouts.
#pragma once

#include <vector>

#include "compliance/case.hpp"
#include "support/files.hpp"

namespace serbench {

// Each directory is a suite or holds suites. Only those of `formats` are read, or all if it is
// empty. Throws InputError if a directory has no suite that we know, or a suite's file cannot be
// read.
std::vector<Case> read_suites(const std::vector<fs::path>& directories,
                              const std::vector<std::string>& formats);

}  // namespace serbench
