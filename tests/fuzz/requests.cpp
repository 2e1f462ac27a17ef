// The SDK's end of the protocol: any bytes from the core, then the end of its input.
#include <stdio_ext.h>

#include <cstring>
#include <stdexcept>

#include "serbench/wire.hpp"
#include "target.hpp"

namespace {

std::string_view unread;

std::FILE* requests(int /*descriptor*/ = 0, const char* /*mode*/ = "") {
  const auto read = [](void* /*cookie*/, char* into, std::size_t room) {
    const std::size_t count = unread.copy(into, room);
    unread.remove_prefix(count);
    return static_cast<ssize_t>(count);
  };
  static std::FILE* const file = fopencookie(nullptr, "rb", {.read = read});
  return file;
}

}  // namespace

// The channel opens its descriptor once, so it is given a file that can be refilled.
#define fdopen requests
#include "sdk/src/channel.cpp"

void fuzz(std::string_view input) {
  __fpurge(requests());
  std::clearerr(requests());
  unread = input;
  std::uint32_t size = 0;
  while (input.size() >= sizeof size) {
    std::memcpy(&size, input.data(), sizeof size);
    // A runner trusts the core's lengths, and reserving gigabytes is slow under ASan.
    if (size > 1U << 16U) {
      return;
    }
    if (size > input.size() - sizeof size) {
      break;
    }
    try {
      ensure(serbench::wire::encode(serbench::channel::receive().value()).size() == size);
      input.remove_prefix(sizeof size + size);
    } catch (const std::runtime_error&) {
      return;
    }
  }
  ensure(!serbench::channel::receive());
}
