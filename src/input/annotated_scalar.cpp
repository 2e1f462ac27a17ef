#include "input/annotated_scalar.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>

namespace serbench::input {
namespace {

// The digits of the mantissa, without leading or trailing zeros.
std::string get_significant_digits(std::string_view text) {
  std::string digits;
  for (const char character : text.substr(0, text.find_first_of("eE"))) {
    if (character >= (digits.empty() ? '1' : '0') && character <= '9') {
      digits += character;
    }
  }
  digits.erase(digits.find_last_not_of('0') + 1);
  return digits;
}

}  // namespace

bool was_rounded(double number, std::string_view source_text) {
  constexpr std::size_t kExactDigits = std::numeric_limits<double>::digits10;
  // No double has more significant decimal digits.
  constexpr std::size_t kMaxDigits = 767;
  if (!std::isfinite(number) || (std::isnormal(number) && source_text.size() <= kExactDigits)) {
    return false;
  }
  const std::string digits = get_significant_digits(source_text);
  if (digits == get_significant_digits(fmt::to_string(number))) {
    return false;
  }
  return digits.empty() || digits.size() > kMaxDigits ||
         digits != get_significant_digits(fmt::format("{:.{}e}", number, digits.size() - 1));
}

// The tag is one byte for the annotation, and then the source text.
Value annotate_scalar(Annotation annotation, std::string_view source_text, Value scalar) {
  return Value::tagged(std::string(1, static_cast<char>(annotation)).append(source_text),
                       std::move(scalar));
}

std::string_view get_source_text(const Value& annotated) {
  return std::string_view(annotated.as<Value::Tagged>().tag).substr(1);
}

Value annotate_number(Value number, std::string_view source_text, bool keep_text) {
  if (number.is<double>() && was_rounded(number.as<double>(), source_text)) {
    return annotate_scalar(Annotation::kRoundedDecimal, source_text, std::move(number));
  }
  if (keep_text && source_text != format_number(number)) {
    return annotate_scalar(Annotation::kNumberText, source_text, std::move(number));
  }
  return number;
}

std::string format_number(const Value& number) {
  if (number.is<Value::BigInt>()) {
    return number.as<Value::BigInt>().digits;
  }
  if (number.is<double>()) {
    return fmt::to_string(number.as<double>());
  }
  return number.is<std::int64_t>() ? fmt::to_string(number.as<std::int64_t>())
                                   : fmt::to_string(number.as<std::uint64_t>());
}

}  // namespace serbench::input
