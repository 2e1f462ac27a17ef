#include "build/cache_permissions.hpp"

#include "support/error.hpp"
#include "support/paths.hpp"

namespace serbench {
namespace {

void make_directory_private(const fs::path& directory) {
  make_directory(directory);
  const fs::perms mode = fs::status(directory).permissions();
  // The sticky bit marks a directory that all users share, such as /tmp.
  if (mode == fs::perms::owner_all || (mode & fs::perms::sticky_bit) != fs::perms::none) {
    return;
  }
  std::error_code error;
  fs::permissions(directory, fs::perms::owner_all, error);
  if (error) {
    throw WriteError(fmt::format(
        "cannot set mode 0700 on {}: {}; set SERBENCH_STATE and SERBENCH_CACHE to directories "
        "that you own",
        directory.string(), error.message()));
  }
}

}  // namespace

void make_caches_private() {
  for (const fs::path& directory :
       {paths::cache(), paths::cache() / "runners", paths::cache() / "checks",
        paths::tools() / "ccache", paths::tools() / "shared"}) {
    make_directory_private(directory);
  }
}

}  // namespace serbench
