// How a scalar reaches a sink or a builder that may lack its type.
#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>

#include "serbench/base64.hpp"
#include "serbench/domain.hpp"
#include "serbench/errors.hpp"

namespace serbench::detail {

auto put_bytes(auto& target, Bytes data) {
  if constexpr (requires { target.bytes(data); }) {
    return target.bytes(data);
  } else if constexpr (requires { target.copied_string(data.text()); }) {
    return target.copied_string(to_base64(data));
  } else {
    return target.string(to_base64(data));
  }
}

template <class V>
auto put_scalar(auto& target, const V& value) {
  if constexpr (std::same_as<V, bool>) {
    return target.boolean(value);
  } else if constexpr (std::same_as<V, std::int32_t> && requires { target.int32(0); }) {
    return target.int32(value);
  } else if constexpr (std::same_as<V, std::uint64_t> && requires { target.uint64(0U); }) {
    return target.uint64(value);
  } else if constexpr (std::integral<V>) {
    return target.int64(static_cast<std::int64_t>(value));
  } else if constexpr (std::same_as<V, float> && requires { target.float32(0.0F); }) {
    return target.float32(value);
  } else if constexpr (std::floating_point<V>) {
    return target.float64(static_cast<double>(value));
  } else if constexpr (Enum<V>) {
    return target.string(symbol(value));
  } else if constexpr (std::same_as<V, ByteString>) {
    return put_bytes(target, bytes(value));
  } else {
    return target.string(value);
  }
}

// With no type to read it back by, a stand-in would come back as another value.
template <class Result>
Result put_untyped(auto& target, const Value& value) {
  if (value.is<Value::Null>()) {
    return target.null();
  }
  if (value.is<bool>()) {
    return target.boolean(value.as<bool>());
  }
  if (value.is<std::int64_t>()) {
    return target.int64(value.as<std::int64_t>());
  }
  if (value.is<double>()) {
    return target.float64(value.as<double>());
  }
  if (value.is<std::string>()) {
    return target.string(value.text());
  }
  if constexpr (requires { target.uint64(0U); }) {
    if (value.is<std::uint64_t>()) {
      return target.uint64(value.as<std::uint64_t>());
    }
  }
  if constexpr (requires { target.bytes(Bytes{}); }) {
    if (value.is<Value::Blob>()) {
      return target.bytes(bytes(value.as<Value::Blob>().data));
    }
  }
  if constexpr (requires { target.other(value); }) {
    return target.other(value);
  } else {
    unsupported("the writer has no such type");
  }
}

inline bool has_string_keys(const Value::Map& map) {
  return std::ranges::all_of(
      map, [](const auto& member) { return member.first.template is<std::string>(); });
}

}  // namespace serbench::detail
