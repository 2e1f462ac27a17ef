// Why a row has no measurement. Code branches on `kind` and `signal`, never on the text.
#pragma once

#include <csignal>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "model/status.hpp"

namespace serbench {

// Text for the user. Only `message` is stored.
struct Diagnostic {
  Diagnostic() = default;
  Diagnostic(const char* message) : message(message) {}
  Diagnostic(std::string message, std::string private_detail = "")
      : message(std::move(message)), private_detail(std::move(private_detail)) {}

  // Returns both parts, for the terminal.
  std::string format_with_detail() const {
    return private_detail.empty() ? message : message + "; in detail: " + private_detail;
  }

  std::string message;
  // May quote the user's data.
  std::string private_detail;
};

// These add context to `message`, and keep `private_detail` separate.
inline Diagnostic operator+(std::string_view prefix, Diagnostic diagnostic) {
  diagnostic.message.insert(0, prefix);
  return diagnostic;
}

inline Diagnostic append_message(Diagnostic diagnostic, std::string_view suffix) {
  diagnostic.message.append(suffix);
  return diagnostic;
}

enum class FailureKind : std::uint8_t {
  // The format or the library cannot represent a value.
  kUnsupported,
  // The library is not installed, or the runner did not build.
  kUnavailable,
  // The library refused the input.
  kRejected,
  // A decoded value differs from the original, or does not fit the type.
  kMismatch,
  // The row violated the timing contract.
  kBreach,
  // The adapter reported an error of its own. The runner is still alive.
  kAdapter,
  kCrash,
  kTimeout,
};

struct Failure {
  FailureKind kind = FailureKind::kCrash;
  Diagnostic diagnostic;
  // The signal that terminated the runner, or 0.
  int signal = 0;

  // Returns the status of a row that fails this way on valid data.
  Status get_status() const {
    switch (kind) {
      case FailureKind::kUnsupported:
        return Status::kUnsupported;
      case FailureKind::kUnavailable:
        return Status::kUnavailable;
      case FailureKind::kRejected:
      case FailureKind::kMismatch:
        return Status::kLossy;
      case FailureKind::kBreach:
        return Status::kBreach;
      case FailureKind::kTimeout:
        return Status::kTimeout;
      default:
        return Status::kCrash;
    }
  }

  // SIGKILL comes from a user or the kernel's OOM killer, so the row may not be at fault.
  bool is_external() const { return signal == SIGKILL; }
};

}  // namespace serbench
