#include <cerrno>
#include <cstdio>
#include <system_error>

#include "commands/commands.hpp"
#include "support/error.hpp"

namespace serbench::cli {

void print(std::string_view text) {
  const bool written =
      std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0;
  // A reader such as `head` may have seen enough.
  if (!written && errno != EPIPE) {
    throw WriteError("cannot write to standard output: " + std::generic_category().message(errno));
  }
}

void print_json(const Json& document) { print(dump(document) + "\n"); }

}  // namespace serbench::cli
