// Untyped values for the library's semantic tags.
#pragma once

#include <charconv>
#include <jsoncons/basic_json.hpp>
#include <serbench/serbench.hpp>

#include "events.hpp"

inline serbench::Value integer_value(const std::string& digits) {
  const auto fits = [&](auto& number) {
    return std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc();
  };
  if (std::int64_t number = 0; fits(number)) {
    return number;
  }
  if (std::uint64_t number = 0; fits(number)) {
    return number;
  }
  return serbench::Value::BigInt{digits};
}

inline serbench::Value timestamp_value(const jsoncons::json& ticks, std::int64_t nanos_per_tick) {
  constexpr std::int64_t kSecond = 1'000'000'000;
  const jsoncons::bigint total = jsoncons::bigint(ticks.as_string()) * nanos_per_tick;
  const jsoncons::bigint nanos = ((total % kSecond) + kSecond) % kSecond;
  const jsoncons::bigint seconds = (total - nanos) / kSecond;
  return serbench::Value::tagged(
      "timestamp",
      serbench::Value::List{integer_value(seconds.to_string()), integer_value(nanos.to_string())});
}

// Empty where the plain value says it all.
inline std::optional<serbench::Value> tagged(const jsoncons::json& value, Standard standard) {
  using serbench::Value;
  using Tag = jsoncons::semantic_tag;
  switch (value.tag()) {
    case Tag::undefined:
      return Value::tagged("undefined", {});
    case Tag::bigint:
      return integer_value(value.as_string());
    case Tag::bigdec:
    case Tag::float128:
      return Value::tagged("decimal", value.as_string());
    case Tag::epoch_second:
      if (!value.is_int64() && !value.is_uint64()) {
        return std::nullopt;
      }
      return timestamp_value(value, 1'000'000'000);
    case Tag::epoch_milli:
      return timestamp_value(value, 1'000'000);
    case Tag::epoch_nano:
      return timestamp_value(value, 1);
    case Tag::code:
      return Value::tagged("code", value.as_string());
    case Tag::id: {
      const std::string hex = value.as_string();
      serbench::ByteString id;
      jsoncons::base16_to_bytes(hex.begin(), hex.end(), id);
      return Value::tagged("objectid", Value::blob(serbench::bytes(id)));
    }
    case Tag::regex: {  // "/pattern/options"
      const std::string_view text = value.as_string_view().substr(1);
      const std::size_t slash = text.rfind('/');
      return Value::tagged("regex", Value::List{text.substr(0, slash), text.substr(slash + 1)});
    }
    case Tag::ext: {
      const Value data = Value::blob(serbench::bytes(value.as_byte_string_view()));
      if (standard == Standard::kMsgpack) {
        return Value::tagged("ext", Value::List{static_cast<std::int8_t>(value.ext_tag()), data});
      }
      if (standard == Standard::kCbor) {
        return Value::tagged("cbor", Value::List{value.ext_tag(), data});
      }
      return std::nullopt;
    }
    default:
      return std::nullopt;
  }
}
