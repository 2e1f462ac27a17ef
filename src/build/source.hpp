// Builds a library from a checkout, for its runner to use in place of the packaged one.
#pragma once

#include <expected>
#include <string>

#include "catalog/manifest.hpp"

namespace serbench {

struct BuiltSource {
  // Holds lib/ if there is anything to link.
  fs::path prefix;
  // The prefix's, unless the library installs none. Then they are the checkout's own.
  fs::path headers;
  // Of what is linked. The build follows the headers for itself.
  std::string fingerprint;
};

// For a runner that has `source`. The error says why not.
std::expected<BuiltSource, std::string> build_source(const Runner& runner);

}  // namespace serbench
