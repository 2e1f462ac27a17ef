// FileLock, which support/files.hpp declares.
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <system_error>
#include <thread>
#include <utility>

#include "platform/interrupt.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace serbench {
namespace {

// NFS grants an exclusive lock only on a descriptor that is open for writing. Returns -1 and sets
// errno on failure.
int open_lock_file(const fs::path& file) {
  // O_EXCL, because plain O_CREAT is refused on another user's file in a sticky directory.
  int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
  if (descriptor >= 0) {
    // Whatever the umask, a lock in a directory that all users share is theirs to take too.
    struct stat directory{};
    if (stat(file.parent_path().c_str(), &directory) == 0 && (directory.st_mode & S_IWOTH) != 0) {
      fchmod(descriptor, DEFFILEMODE);
    }
    return descriptor;
  }
  if (errno != EEXIST) {
    return -1;
  }
  descriptor = open(file.c_str(), O_RDWR | O_CLOEXEC);
  // A local file system also locks a file that may only be read.
  return descriptor < 0 && errno == EACCES ? open(file.c_str(), O_RDONLY | O_CLOEXEC) : descriptor;
}

}  // namespace

FileLock::FileLock(const fs::path& file, Mode mode, std::string_view waiting)
    : descriptor_(open_lock_file(file)) {
  if (descriptor_ < 0) {
    const std::string cause = std::generic_category().message(errno);
    throw WriteError(fmt::format("cannot write {}: {}", file.string(), cause));
  }
  const int operation = (mode == Mode::kShared ? LOCK_SH : LOCK_EX) | LOCK_NB;
  try {
    while (flock(descriptor_, operation) != 0) {
      if (errno != EWOULDBLOCK && errno != EINTR) {
        const std::string cause = std::generic_category().message(errno);
        throw WriteError(fmt::format(
            "cannot lock {}: {}; the file must be writable, on a file system that supports flock",
            file.string(), cause));
      }
      if (!waiting.empty()) {
        fmt::println(stderr, "{}", std::exchange(waiting, {}));
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
      check_interrupt();
    }
  } catch (...) {
    close(descriptor_);
    throw;
  }
}

FileLock::~FileLock() { close(descriptor_); }

}  // namespace serbench
