// Finds toolchains and libraries, and fetches those that wait for their first use.
#pragma once

#include <optional>
#include <string>

#include "catalog/manifest.hpp"

namespace serbench {

// The prefix that holds the runner's library, if any does.
std::optional<fs::path> find_library(const Runner& runner);

// Why the runner cannot be built here, if it cannot.
std::optional<std::string> find_missing_library(const Runner& runner);

// Whether its toolchain, or an environment of its own, has yet to be fetched.
bool awaits_set_up(const Language& language);
bool awaits_set_up(const Runner& runner);

// The first line that the toolchain gives as its version, or nothing if it does not run.
std::optional<std::string> get_toolchain_version(const Language& language);

// Sets up the C++ toolchain and environments/NAME unless that is done. Returns the error, if any.
std::optional<std::string> fetch_environment(const std::string& name);

// Where a failed set-up leaves what it printed.
fs::path get_set_up_log(const std::string& environment);

// What to do about a toolchain that does not run.
std::string describe_broken_toolchain(const Language& language);

// Why the runner cannot be built, if it cannot. Its own environment is fetched only if `may_fetch`.
std::optional<std::string> set_up(const Runner& runner, bool may_fetch);

}  // namespace serbench
