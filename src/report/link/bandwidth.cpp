#include "report/link/bandwidth.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "support/error.hpp"
#include "support/names.hpp"

namespace serbench {
namespace {

constexpr std::string_view kPrefixes = "kmgt";
constexpr double kMinBits = 1;
constexpr double kMaxBits = 1e18;

// Removes a prefix such as M or Mi from `unit`, and returns its factor.
double consume_prefix(std::string_view& unit) {
  const std::size_t index =
      unit.empty() ? std::string_view::npos : kPrefixes.find(to_lower(unit)[0]);
  if (index == std::string_view::npos) {
    return 1;
  }
  const bool binary = to_lower(unit.substr(1)).starts_with('i');
  unit.remove_prefix(binary ? 2 : 1);
  return std::pow(binary ? 1024 : 1000, index + 1);
}

bool is_spelling_of(std::string_view unit, const std::string& word) {
  const std::vector<std::string> spellings{word, word + "s", word + "ps", word + "/s",
                                           word + "s/s"};
  return std::ranges::contains(spellings, to_lower(unit));
}

[[noreturn]] void reject_rate(std::string_view text, std::string_view cause) {
  throw InputError("--link {:?}: {}; write it as 100Mbit, 1Gbps or 12.5MB/s", text, cause);
}

}  // namespace

double parse_bandwidth(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || std::isnan(number)) {
    reject_rate(text, "a rate starts with a number");
  }
  const std::string_view digits(text.begin(), end);
  std::string_view unit(end, text.end());
  unit.remove_prefix(unit.starts_with(' ') ? 1 : 0);
  // Whoever writes "mb/s" does not use case to tell bits from bytes.
  const bool is_case_sensitive = !unit.starts_with('m') && !unit.starts_with('g');
  double bits = number * consume_prefix(unit);
  if (is_spelling_of(unit, "byte") || (is_case_sensitive && (unit == "B/s" || unit == "Bps"))) {
    bits *= 8;
  } else if (!is_spelling_of(unit, "bit") && unit != "bps" && to_lower(unit) != "be" &&
             !(is_case_sensitive && unit == "b/s")) {
    if (unit.empty() || is_spelling_of(unit, "b")) {
      const std::string_view front = text.substr(0, text.size() - unit.size());
      throw InputError("--link {0:?} could mean bits or bytes; write {1}{2}bit/s or {1}{2}byte/s",
                       text, front, front == digits ? "M" : "");
    }
    reject_rate(text, "its unit is not bits or bytes a second");
  }
  if (bits < kMinBits || bits > kMaxBits) {
    reject_rate(text, "a rate is from 1 to 1e18 bits a second");
  }
  return bits;
}

std::string format_bandwidth(double bits_per_second) {
  constexpr std::array kUnits{"bit/s", "kbit/s", "Mbit/s", "Gbit/s", "Tbit/s"};
  std::size_t unit = 0;
  for (; bits_per_second >= 1000 && unit + 1 < kUnits.size(); ++unit) {
    bits_per_second /= 1000;
  }
  return fmt::format("{:g} {}", bits_per_second, kUnits.at(unit));
}

}  // namespace serbench
