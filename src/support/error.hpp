// Exceptions that end a command. main() maps each to its exit code.
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace serbench {

// Bad usage, input or configuration. The message names the location and the cause.
struct InputError : std::runtime_error {
  template <class... Arguments>
  explicit InputError(fmt::format_string<Arguments...> format, Arguments&&... arguments)
      : std::runtime_error(fmt::format(format, std::forward<Arguments>(arguments)...)) {}
};

// A file or standard output could not be written.
struct WriteError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Not a std::exception, so that no handler of a row's failure swallows it.
struct Interrupted {};

}  // namespace serbench
