#include "input/formats/csv_number.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

#include "input/annotated_scalar.hpp"
#include "support/names.hpp"

namespace serbench::input {
namespace {

using Tokens = std::span<const std::string_view>;

constexpr auto kUnits = std::to_array<std::string_view>({"$", "€", "£", "¥", "%"});
constexpr auto kSigns = std::to_array<std::string_view>({"-", "+", "\u2212"});
constexpr auto kSpaces = std::to_array<std::string_view>({" ", "\u00a0", "\u202f"});
constexpr auto kGroupSeparators =
    std::to_array<std::string_view>({",", ".", "'", "\u2019", " ", "\u00a0", "\u202f"});
constexpr auto kNonFinite = std::to_array<std::string_view>(
    {"nan", "NaN", "NAN", "inf", "Inf", "INF", "infinity", "Infinity"});
constexpr auto kNullMarkers = std::to_array<std::string_view>(
    {"NA", "na", "N/A", "n/a", "<NA>", "null", "Null", "NULL", "None", "\\N", "\u2013", "\u2014"});
constexpr auto kSpreadsheetErrors = std::to_array<std::string_view>(
    {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"});

// Each of these removes the first of `tokens` that matches, and returns it.
std::string_view consume_prefix(std::string_view& text, Tokens tokens) {
  for (const std::string_view token : tokens) {
    if (text.starts_with(token)) {
      text.remove_prefix(token.size());
      return token;
    }
  }
  return {};
}

std::string_view consume_suffix(std::string_view& text, Tokens tokens) {
  for (const std::string_view token : tokens) {
    if (text.ends_with(token)) {
      text.remove_suffix(token.size());
      return token;
    }
  }
  return {};
}

bool is_ascii_digit(char character) { return character >= '0' && character <= '9'; }

std::string_view consume_digits(std::string_view& text) {
  std::size_t count = 0;
  while (count < text.size() && is_ascii_digit(text[count])) {
    ++count;
  }
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

// Accepts "-$5", "$-5" and "5 €".
void consume_sign_and_unit(std::string_view& text, CsvNumber& number) {
  std::string_view sign;
  if (!is_ascii_digit(text.front())) {
    sign = consume_prefix(text, kSigns);
    number.unit = consume_prefix(text, kUnits);
    if (!number.unit.empty()) {
      consume_prefix(text, kSpaces);
      sign = sign.empty() ? consume_prefix(text, kSigns) : sign;
    }
  }
  if (number.unit.empty() && !text.empty() && !is_ascii_digit(text.back())) {
    number.unit = consume_suffix(text, kUnits);
    consume_suffix(text, kSpaces);
  }
  number.has_plus_sign = sign == "+";
  if (!sign.empty() && !number.has_plus_sign) {
    number.normalized += '-';
  }
}

// False if a group does not have three digits.
bool consume_groups(std::string_view& text, char decimal_mark, CsvNumber& number) {
  while (!text.empty() && text.front() != decimal_mark) {
    const std::string_view separator = consume_prefix(text, kGroupSeparators);
    if (separator.empty()) {
      break;
    }
    const std::string_view group = consume_digits(text);
    if (group.size() != 3 ||
        (!number.group_separator.empty() && separator != number.group_separator)) {
      return false;
    }
    number.group_separator = separator;
    number.normalized += group;
  }
  return true;
}

bool is_exponent(std::string_view text) {
  if (!text.starts_with('e') && !text.starts_with('E')) {
    return false;
  }
  text.remove_prefix(text.substr(1).starts_with('-') || text.substr(1).starts_with('+') ? 2 : 1);
  return !consume_digits(text).empty() && text.empty();
}

// `magnitude` is the "1.50" of "(1.50)" or "1.50-". Plain digits in that form are usually codes.
std::optional<CsvNumber> parse_accounting_negative(std::string_view magnitude, DecimalMark mark) {
  if (magnitude.find_first_of("()-+") != std::string_view::npos) {
    return {};
  }
  std::optional<CsvNumber> number = parse_csv_number(magnitude, mark);
  if (!number || number->normalized.starts_with('-') ||
      (!number->has_decimal_mark && number->group_separator.empty() && number->unit.empty())) {
    return {};
  }
  number->normalized.insert(0, "-");
  return number;
}

}  // namespace

std::optional<double> CsvNumber::to_double() const {
  double value = 0;
  const std::string_view text = normalized;
  const bool in_range = std::from_chars(text.begin(), text.end(), value).ec == std::errc();
  return in_range ? std::optional(value) : std::nullopt;
}

bool CsvNumber::fits_double() const {
  constexpr std::size_t kRoundTripDigits = 17;
  if (normalized.size() <= kRoundTripDigits && !normalized.contains('e')) {
    return true;
  }
  const std::optional<double> value = to_double();
  if (!value) {
    return false;
  }
  // More digits are redundant if a double was printed with them, as by NumPy's "%.18e".
  std::string_view mantissa = std::string_view(normalized).substr(0, normalized.find('e'));
  mantissa.remove_prefix(std::min(mantissa.find_first_not_of("-0."), mantissa.size()));
  mantissa = mantissa.substr(0, mantissa.find_last_not_of("0.") + 1);
  return mantissa.size() - (mantissa.contains('.') ? 1 : 0) <= kRoundTripDigits ||
         !was_rounded(*value, normalized);
}

std::string_view trim_cell(std::string_view text) {
  while (text.starts_with(' ') || text.starts_with('\t')) {
    text.remove_prefix(1);
  }
  while (text.ends_with(' ') || text.ends_with('\t')) {
    text.remove_suffix(1);
  }
  return text;
}

std::optional<CsvNumber> parse_csv_number(std::string_view text, DecimalMark decimal_mark) {
  const char mark = decimal_mark == DecimalMark::kPoint ? '.' : ',';
  text = trim_cell(text);
  if (text.empty()) {
    return {};
  }
  if (text.size() > 2 && (text.ends_with('-') || (text.starts_with('(') && text.ends_with(')')))) {
    text.remove_prefix(text.ends_with(')') ? 1 : 0);
    return parse_accounting_negative(text.substr(0, text.size() - 1), decimal_mark);
  }
  CsvNumber number;
  consume_sign_and_unit(text, number);
  const std::string_view integer_part = consume_digits(text);
  if (integer_part.empty() && std::ranges::contains(kNonFinite, text)) {
    number.normalized += text;
    number.is_integer = false;
    return number;
  }
  number.normalized += integer_part;
  number.has_leading_zero = integer_part.size() > 1 && integer_part.front() == '0';
  const bool may_have_groups =
      !integer_part.empty() && integer_part.size() <= 3 && integer_part.front() != '0';
  if (may_have_groups && !consume_groups(text, mark, number)) {
    return {};
  }
  std::string_view fraction;
  if (text.starts_with(mark)) {
    text.remove_prefix(1);
    fraction = consume_digits(text);
    number.normalized.append(".").append(fraction);
    number.has_decimal_mark = true;
  }
  if ((integer_part.empty() && fraction.empty()) || (!text.empty() && !is_exponent(text))) {
    return {};
  }
  if (!text.empty()) {
    number.normalized.append("e").append(text.substr(1));
  }
  number.is_integer = !number.has_decimal_mark && text.empty();
  return number;
}

std::optional<bool> parse_csv_boolean(std::string_view text) {
  text = trim_cell(text);
  if ((text.size() != 4 && text.size() != 5) || !std::string_view("tTfF").contains(text.front())) {
    return {};
  }
  const std::string word = to_lower(text);
  return word == "true" || word == "false" ? std::optional(word == "true") : std::nullopt;
}

bool is_null_marker(std::string_view text) {
  constexpr std::size_t kMaxLength = 5;
  text = trim_cell(text);
  if (text.starts_with('#')) {
    return std::ranges::contains(kSpreadsheetErrors, text);
  }
  return text.size() <= kMaxLength && (std::ranges::contains(kNullMarkers, text) ||
                                       text.find_first_not_of(".-?*") == std::string_view::npos);
}

}  // namespace serbench::input
