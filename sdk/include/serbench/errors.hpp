#pragma once

#include <stdexcept>
#include <string_view>

namespace serbench {

// The library refused its input. Nothing else passes a case that expects a rejection.
struct Rejected : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The library or its format has no way to hold the value.
struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The decoded data is not of the shape that the type describes.
struct Mismatch : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Out of line, so that a check on the clock costs one branch.
[[noreturn]] void reject(std::string_view reason);
[[noreturn]] void unsupported(std::string_view reason);
[[noreturn]] void mismatch(std::string_view what, std::string_view name);

}  // namespace serbench
