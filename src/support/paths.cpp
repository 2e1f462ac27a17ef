#include "support/paths.hpp"

#include <cstdlib>

#include "support/error.hpp"

namespace serbench::paths {
namespace {

fs::path get_environment_path(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr) {
    throw InputError("{} is not set: start serbench with the launcher, ./serbench", name);
  }
  return fs::absolute(value);
}

}  // namespace

fs::path root() { return get_environment_path("SERBENCH_ROOT"); }
fs::path tools() { return get_environment_path("SERBENCH_TOOLS"); }
fs::path cache() { return get_environment_path("SERBENCH_CACHE"); }
fs::path logs() { return get_environment_path("SERBENCH_LOGS"); }
fs::path dashboard() { return get_environment_path("SERBENCH_DASHBOARD"); }

}  // namespace serbench::paths
