// The scalar values that the text of a CSV cell can denote.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace serbench::input {

enum class DecimalMark : std::uint8_t { kPoint, kComma };

struct CsvNumber {
  // In the syntax of std::from_chars.
  std::string normalized;
  // A currency symbol or a percent sign, if any.
  std::string_view unit;
  // The thousands separator, if any.
  std::string_view group_separator;
  bool is_integer = true;
  bool has_decimal_mark = false;
  bool has_plus_sign = false;
  bool has_leading_zero = false;

  // Empty if the number is out of the range of a double.
  std::optional<double> to_double() const;
  // False if a double would lose digits, beyond the rounding of a 17-digit number.
  bool fits_double() const;
};

std::string_view trim_cell(std::string_view text);

std::optional<CsvNumber> parse_csv_number(std::string_view text, DecimalMark decimal_mark);

// `true` or `false`, in any case.
std::optional<bool> parse_csv_boolean(std::string_view text);

// True for the text that programs write for a missing number, such as `NA`, `\N` or nothing.
bool is_null_marker(std::string_view text);

}  // namespace serbench::input
