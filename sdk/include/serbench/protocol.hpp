// Constants that the core and every runner share. See docs/protocol.md.
#pragma once

#include <cstddef>

namespace serbench::protocol {

inline constexpr int kVersion = 2;

// A runner's descriptors. Standard output is left to libraries that print.
inline constexpr int kRequestDescriptor = 3;
inline constexpr int kReplyDescriptor = 4;

inline constexpr std::size_t kMaxFrameBytes = std::size_t{128} << 20U;

}  // namespace serbench::protocol
