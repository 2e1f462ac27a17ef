#include "platform/scratch.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <boost/algorithm/string/trim.hpp>
#include <cstdlib>
#include <random>

#include "support/error.hpp"

namespace serbench {
namespace {

// Chosen once, so that every row of a run has the same file system.
const fs::path& scratch_root() {
  static const fs::path root = []() -> fs::path {
    if (const char* chosen = std::getenv("SERBENCH_SCRATCH")) {
      make_directory(chosen);
      return fs::absolute(chosen);
    }
    // A container's is often too small for the audit's grids.
    constexpr std::uintmax_t kRoom = std::uintmax_t{256} << 20U;
    const fs::path memory = "/dev/shm";
    const bool usable = access(memory.c_str(), W_OK) == 0 && fs::space(memory).available >= kRoom;
    return usable ? memory : fs::temp_directory_path();
  }();
  return root;
}

fs::path new_name() {
  std::random_device random;
  return scratch_root() / fmt::format("serbench-{:08x}{:08x}", random(), random());
}

// It waits for a line, or for the end of the pipe. A dying runner may add a file meanwhile.
Command remover_of(const fs::path& directory) {
  return {
      .arguments = {"sh", "-c", R"(read -r _ <&3; rm -rf "$0" || rm -rf "$0")", directory.string()},
      .stop_signal = 0};
}

}  // namespace

Scratch::Scratch() : directory_(new_name()), remover_(remover_of(directory_)) {
  if (mkdir(directory_.c_str(), S_IRWXU) != 0) {
    const std::string cause = std::generic_category().message(errno);
    std::ignore = write(remover_.requests(), "\n", 1);
    throw WriteError(fmt::format("cannot write {}: {}", directory_.string(), cause));
  }
}

Scratch::~Scratch() { std::ignore = write(remover_.requests(), "\n", 1); }

std::string Scratch::file_system() {
  return boost::trim_copy(
      run_command({.arguments = {"stat", "-f", "-c", "%T", scratch_root().string()}}).output);
}

}  // namespace serbench
