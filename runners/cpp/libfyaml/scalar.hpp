// libfyaml's scalars are text. Turning numbers into text and back is left to its caller.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <serbench/errors.hpp>
#include <string>
#include <string_view>

namespace fyaml {

// With a point always, by which every YAML schema knows a float.
inline std::string float_text(double number) {
  if (std::isnan(number)) {
    return ".nan";
  }
  if (std::isinf(number)) {
    return number < 0 ? "-.inf" : ".inf";
  }
  std::array<char, 32> digits{};
  std::string text(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
  if (!text.contains('.')) {
    text.insert(std::min(text.find('e'), text.size()), ".0");
  }
  return text;
}

template <class V>
std::optional<V> number_in(std::string_view text) {
  text.remove_prefix(text.starts_with('+') ? 1 : 0);
  V number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error == std::errc() && end == text.end()) {
    return number;
  }
  if constexpr (std::floating_point<V>) {
    if (text == ".nan") {
      return std::numeric_limits<V>::quiet_NaN();
    }
    if (text == ".inf" || text == "-.inf") {
      return std::copysign(std::numeric_limits<V>::infinity(), text == ".inf" ? 1 : -1);
    }
  }
  return std::nullopt;
}

// The typed getters of a node that has string() and is_plain().
struct Scalar {
  template <class V>
  V number(this const auto& self) {
    const std::optional<V> found = number_in<V>(self.string());
    if (!found) {
      serbench::unsupported("libfyaml leaves this form of number to its caller");
    }
    return *found;
  }

  bool is_null(this const auto& self) {
    return self.is_plain() &&
           (self.string().empty() || self.string() == "null" || self.string() == "~");
  }
  bool boolean(this const auto& self) {
    if (self.string() != "true" && self.string() != "false") {
      serbench::unsupported("libfyaml leaves this form of boolean to its caller");
    }
    return self.string() == "true";
  }
  std::int64_t int64(this const auto& self) { return self.template number<std::int64_t>(); }
  std::uint64_t uint64(this const auto& self) { return self.template number<std::uint64_t>(); }
  double float64(this const auto& self) { return self.template number<double>(); }
};

}  // namespace fyaml
