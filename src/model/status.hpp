#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace serbench {

// The outcome of one row in one cell.
enum class Status : std::uint8_t {
  kOk,
  kUnsupported,
  kUnavailable,
  kLossy,
  kBreach,
  kCrash,
  kTimeout
};

inline constexpr std::array<std::string_view, 7> kStatusNames{
    "ok", "unsupported", "unavailable", "lossy", "breach", "crash", "timeout"};

inline std::string_view get_status_name(Status status) {
  return kStatusNames.at(std::to_underlying(status));
}

inline std::optional<Status> parse_status(std::string_view name) {
  const auto* found = std::ranges::find(kStatusNames, name);
  return found == kStatusNames.end()
             ? std::nullopt
             : std::optional(static_cast<Status>(found - kStatusNames.begin()));
}

// Whether this status makes a command exit with 1.
inline bool is_fault(Status status) {
  return status == Status::kBreach || status == Status::kCrash || status == Status::kTimeout;
}

inline constexpr std::string_view kLibraryScope = "library";
inline constexpr std::string_view kEndToEndScope = "end-to-end";
inline constexpr std::string_view kBytesIo = "bytes";
inline constexpr std::string_view kStreamIo = "stream";

// One scope and I/O mode of a row.
struct RouteId {
  std::string scope{kLibraryScope};
  std::string io{kBytesIo};

  bool operator==(const RouteId&) const = default;

  std::string key() const { return scope + "/" + io; }
  bool is_stream() const { return io == kStreamIo; }
};

enum class Direction : std::uint8_t { kWrite, kRead };

inline constexpr std::array kDirections{Direction::kWrite, Direction::kRead};

inline const char* get_direction_name(Direction direction) {
  return direction == Direction::kWrite ? "write" : "read";
}

}  // namespace serbench
