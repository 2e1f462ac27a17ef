#include "input/formats/yaml_scalar.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include "input/annotated_scalar.hpp"
#include "input/plain.hpp"

namespace serbench::input {
namespace {

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> spellings) {
  return std::ranges::contains(spellings, text);
}

std::optional<Value> parse_yaml_number(std::string_view text) {
  if (text.starts_with("0x") || text.starts_with("0o")) {
    std::uint64_t number = 0;
    const auto [end, error] =
        std::from_chars(text.begin() + 2, text.end(), number, text[1] == 'x' ? 16 : 8);
    return error == std::errc() && end == text.end() ? std::optional<Value>(number) : std::nullopt;
  }
  const bool negative = text.starts_with('-');
  const std::string_view magnitude = text.substr(negative || text.starts_with('+') ? 1 : 0);
  if (is_one_of(magnitude, {".inf", ".Inf", ".INF"})) {
    return std::numeric_limits<double>::infinity() * (negative ? -1 : 1);
  }
  if (magnitude.find_first_of(".0123456789") != 0) {
    return {};
  }
  if (magnitude.find_first_not_of("0123456789") == std::string_view::npos) {
    return parse_integer(negative ? text : magnitude);
  }
  double number = 0;
  const auto [end, error] = std::from_chars(magnitude.begin(), magnitude.end(), number);
  if (error != std::errc() || end != magnitude.end()) {
    return {};
  }
  return negative ? -number : number;
}

}  // namespace

Value resolve_yaml_scalar(std::string_view text, bool keep_number_text) {
  if (is_one_of(text, {"", "~", "null", "Null", "NULL"})) {
    return {};
  }
  if (is_one_of(text, {"true", "True", "TRUE", "false", "False", "FALSE"})) {
    return text.size() == 4;
  }
  if (is_one_of(text, {".nan", ".NaN", ".NAN"})) {
    return std::numeric_limits<double>::quiet_NaN();
  }
  std::optional<Value> number = parse_yaml_number(text);
  return number ? annotate_number(std::move(*number), text, keep_number_text) : Value(text);
}

}  // namespace serbench::input
