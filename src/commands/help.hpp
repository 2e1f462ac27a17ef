// The examples under --help, and shell completion.
#pragma once

#include <CLI/CLI.hpp>

#include "support/names.hpp"

namespace serbench::cli {

void add_examples(CLI::App& app);

// Returns the completions of the last of `words`, which are the arguments typed so far.
std::vector<std::string> list_completions(const CLI::App& app,
                                          const std::vector<std::string>& words);

}  // namespace serbench::cli
