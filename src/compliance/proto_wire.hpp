// The records of protobuf's wire format, without a schema. Each take_ function consumes a prefix of
// `input`, and throws InputError if that is malformed.
#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

#include "support/error.hpp"

namespace serbench {

enum class WireType : std::uint8_t { kVarint, kI64, kLen, kStartGroup, kEndGroup, kI32 };

// One occurrence of a field on the wire.
struct WireRecord {
  std::uint64_t field_number = 0;
  WireType wire_type = WireType::kVarint;
  std::uint64_t bits = 0;
  // The content of a length-delimited field or of a group.
  std::string_view body;
};

inline void put_varint(std::uint64_t bits, std::string& output) {
  for (; bits >= 0x80; bits >>= 7U) {
    output += static_cast<char>(bits | 0x80U);
  }
  output += static_cast<char>(bits);
}

inline void put_record(std::uint64_t number, WireType wire_type, std::string_view body,
                       std::string& output) {
  put_varint((number << 3U) | std::to_underlying(wire_type), output);
  if (wire_type == WireType::kLen) {
    put_varint(body.size(), output);
  }
  output += body;
  if (wire_type == WireType::kStartGroup) {
    put_record(number, WireType::kEndGroup, "", output);
  }
}

inline std::string_view take_bytes(std::string_view& input, std::uint64_t size) {
  if (size > input.size()) {
    throw InputError("expected {} more bytes, got {}", size, input.size());
  }
  return std::exchange(input, input.substr(size)).substr(0, size);
}

inline std::uint64_t take_bits(std::string_view& input, WireType wire_type) {
  std::uint64_t bits = 0;
  if (wire_type != WireType::kVarint) {
    const std::string_view fixed = take_bytes(input, wire_type == WireType::kI32 ? 4 : 8);
    std::memcpy(&bits, fixed.data(), fixed.size());
    return bits;
  }
  for (unsigned shift = 0; shift < 64; shift += 7) {
    const auto byte = static_cast<unsigned char>(take_bytes(input, 1).front());
    bits |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) {
      return bits;
    }
  }
  throw InputError("a varint is longer than 10 bytes");
}

inline void check_depth(int depth) {
  constexpr int kMaxDepth = 500;
  if (depth > kMaxDepth) {
    throw InputError("messages nest more than {} deep", kMaxDepth);
  }
}

// Fills `record` as far as `input` is well-formed.
inline void take_record(std::string_view& input, WireRecord& record, int depth) {
  check_depth(depth);
  const std::uint64_t tag = take_bits(input, WireType::kVarint);
  record = {.field_number = tag >> 3U, .wire_type = static_cast<WireType>(tag & 7U)};
  if (record.wire_type > WireType::kI32) {
    throw InputError("field {} has wire type {}", record.field_number, tag & 7U);
  }
  if (record.wire_type == WireType::kLen) {
    record.body = take_bytes(input, take_bits(input, WireType::kVarint));
  } else if (record.wire_type == WireType::kStartGroup) {
    const std::string_view start = input;
    for (WireRecord inner; inner.wire_type != WireType::kEndGroup;) {
      record.body = start.substr(0, start.size() - input.size());
      take_record(input, inner, depth + 1);
    }
  } else if (record.wire_type != WireType::kEndGroup) {
    record.bits = take_bits(input, record.wire_type);
  }
}

}  // namespace serbench
