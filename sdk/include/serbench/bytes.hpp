#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace serbench {

// Every input to deserialize starts on a multiple of kInputAlignment, is followed by a NUL, and
// has kInputPadding readable bytes after its end.
inline constexpr std::size_t kInputAlignment = 16;
inline constexpr std::size_t kInputPadding = 64;

// A view of encoded bytes, in whichever pointer type a library asks for.
class Bytes {
 public:
  constexpr Bytes() = default;
  constexpr Bytes(const void* data, std::size_t size) : data_(data), size_(size) {}

  const std::uint8_t* data() const { return static_cast<const std::uint8_t*>(data_); }
  const char* chars() const { return static_cast<const char*>(data_); }
  std::size_t size() const { return size_; }
  const std::uint8_t* begin() const { return data(); }
  const std::uint8_t* end() const { return data() + size_; }
  std::string_view text() const { return {chars(), size_}; }

 private:
  const void* data_ = nullptr;
  std::size_t size_ = 0;
};

// A string, a byte vector or a library's own buffer.
template <class B>
concept ByteBuffer = requires(const B& buffer) {
  requires sizeof(*buffer.data()) == 1;
  buffer.size();
};

inline Bytes bytes(const void* data, std::size_t size) { return {data, size}; }

Bytes bytes(const ByteBuffer auto& buffer) {
  return {buffer.data(), static_cast<std::size_t>(buffer.size())};
}

}  // namespace serbench
