#include "support/names.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <numeric>
#include <ranges>
#include <set>

#include "support/error.hpp"

namespace serbench {
namespace {

// The optimal string alignment distance: a swap of adjacent characters is one edit.
std::size_t compute_edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> before_previous(to.size() + 1);
  std::vector<std::size_t> previous(to.size() + 1);
  std::vector<std::size_t> current(to.size() + 1);
  std::ranges::iota(current, 0);
  for (std::size_t row = 1; row <= from.size(); ++row) {
    before_previous.swap(previous);
    previous.swap(current);
    current[0] = row;
    for (std::size_t column = 1; column <= to.size(); ++column) {
      const std::size_t replaced = previous[column - 1] + (from[row - 1] == to[column - 1] ? 0 : 1);
      current[column] = std::min({replaced, previous[column] + 1, current[column - 1] + 1});
      if (row > 1 && column > 1 && from[row - 1] == to[column - 2] &&
          from[row - 2] == to[column - 1]) {
        current[column] = std::min(current[column], before_previous[column - 2] + 1);
      }
    }
  }
  return current.back();
}

// The closest candidate that is within one edit per four characters of `name`, or starts with it.
const std::string* find_near_name(std::string_view name, const std::set<std::string>& candidates) {
  constexpr std::size_t kMinPrefixLength = 4;
  const std::string typed = to_lower(name);
  const std::string* nearest = nullptr;
  std::size_t nearest_distance = 0;
  for (const std::string& candidate : candidates) {
    const std::string lowered = to_lower(candidate);
    const std::size_t distance = compute_edit_distance(typed, lowered);
    const bool is_near = 4 * distance <= std::max(typed.size(), lowered.size()) + 1 ||
                         (typed.size() >= kMinPrefixLength && lowered.starts_with(typed));
    if (is_near && (nearest == nullptr || distance < nearest_distance)) {
      nearest = &candidate;
      nearest_distance = distance;
    }
  }
  return nearest;
}

}  // namespace

std::string to_lower(std::string_view text) { return boost::to_lower_copy(std::string(text)); }

bool has_control_character(std::string_view name) {
  return std::ranges::any_of(name, [](unsigned char character) { return character < ' '; });
}

std::string escape_control_characters(std::string_view text) {
  std::string safe;
  for (const char character : text) {
    const bool control = has_control_character({&character, 1});
    safe += control ? fmt::format("\\x{:02x}", character) : std::string(1, character);
  }
  return safe;
}

std::string format_unknown_name(std::string_view what, std::string_view name,
                                const std::vector<std::string>& known) {
  const std::set<std::string> distinct(known.begin(), known.end());
  std::string message = fmt::format("unknown {} '{}'", what, name);
  if (distinct.empty()) {
    return message;
  }
  if (const std::string* nearest = find_near_name(name, distinct)) {
    return fmt::format("{}; did you mean '{}'?", message, *nearest);
  }
  constexpr std::size_t kMaxListed = 14;
  return fmt::format(
      "{}; expected one of {}{}", message, fmt::join(distinct | std::views::take(kMaxListed), ", "),
      distinct.size() > kMaxListed ? fmt::format(" and {} more", distinct.size() - kMaxListed)
                                   : "");
}

const std::string& resolve_name(std::string_view what, std::string_view name,
                                const std::vector<std::string>& known) {
  const auto found = std::ranges::find(known, to_lower(name), to_lower);
  if (found == known.end()) {
    throw InputError("{}", format_unknown_name(what, name, known));
  }
  return *found;
}

bool matches_filter(const std::vector<std::string>& filter, std::string_view name) {
  return filter.empty() || std::ranges::contains(filter, to_lower(name), to_lower);
}

}  // namespace serbench
