#include "channel.hpp"

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "serbench/protocol.hpp"
#include "serbench/wire.hpp"

namespace serbench::channel {
namespace {

std::FILE* open(int descriptor, const char* mode) {
  std::FILE* file = fdopen(descriptor, mode);
  if (file == nullptr) {
    std::fputs("This is a serbench runner: `serbench run` starts it.\n", stderr);
    std::_Exit(2);
  }
  return file;
}

}  // namespace

std::optional<Value> receive() {
  static std::FILE* const requests = open(protocol::kRequestDescriptor, "rb");
  std::uint32_t size = 0;
  if (std::fread(&size, sizeof size, 1, requests) != 1) {
    return std::nullopt;
  }
  std::string content;
  content.resize_and_overwrite(
      size, [&](char* data, std::size_t /*room*/) { return std::fread(data, 1, size, requests); });
  return content.size() == size ? std::optional(wire::decode(content)) : std::nullopt;
}

void send(const Value& frame) {
  static std::FILE* const replies = open(protocol::kReplyDescriptor, "wb");
  const std::string content = wire::encode(frame);
  const auto size = static_cast<std::uint32_t>(content.size());
  std::fwrite(&size, sizeof size, 1, replies);
  std::fwrite(content.data(), 1, content.size(), replies);
  std::fflush(replies);
}

}  // namespace serbench::channel
