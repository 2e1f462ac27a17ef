#include "datasets/fidelity.hpp"

#include <fmt/format.h>

#include <bit>
#include <map>
#include <ranges>
#include <span>

#include "serbench/wire.hpp"
#include "support/json.hpp"

namespace serbench {
namespace {

constexpr std::size_t kBriefLength = 100;

using MaybeDifference = std::optional<Difference>;

Difference prepend_index(Difference difference, std::size_t index) {
  difference.path.insert(1, fmt::format("[{}]", index));
  difference.steps.emplace(difference.steps.begin(), index);
  return difference;
}

Difference prepend_key(Difference difference, const Value& key) {
  const bool text = key.is<std::string>();
  difference.path.insert(1, text ? "." + key.text() : "[" + format_truncated(key) + "]");
  difference.steps.emplace(difference.steps.begin(), text ? key.text() : format_truncated(key));
  return difference;
}

Difference make_difference(std::string expected, std::string observed) {
  return {.path = "$", .expected = std::move(expected), .observed = std::move(observed)};
}

bool is_same_text(const Value& one, const Value& other) {
  return one.is<std::string>() && other.is<std::string>() && one.text() == other.text();
}

bool is_same_float(double expected, const Value& observed, WholeFloats floats) {
  const auto equals = [&](auto number) {
    return std::bit_cast<std::uint64_t>(static_cast<double>(number)) ==
           std::bit_cast<std::uint64_t>(expected);
  };
  if (observed.is<double>()) {
    return equals(observed.as<double>());
  }
  return floats == WholeFloats::kMayBeIntegers &&
         ((observed.is<std::int64_t>() && equals(observed.as<std::int64_t>())) ||
          (observed.is<std::uint64_t>() && equals(observed.as<std::uint64_t>())));
}

MaybeDifference compare_lists(const Value::List& expected, const Value::List& observed,
                              WholeFloats floats) {
  if (expected.size() != observed.size()) {
    return make_difference(fmt::format("{} items", expected.size()),
                           fmt::format("{} items", observed.size()));
  }
  for (std::size_t index = 0; index < expected.size(); ++index) {
    if (MaybeDifference difference = find_difference(expected[index], observed[index], floats)) {
      return prepend_index(std::move(*difference), index);
    }
  }
  return {};
}

using Members = std::span<const Value::Map::value_type>;

MaybeDifference compare_maps(Members expected, Members observed, WholeFloats floats) {
  // Members that are in the same order need no lookup.
  for (;
       !expected.empty() && !observed.empty() && is_same_text(expected[0].first, observed[0].first);
       expected = expected.subspan(1), observed = observed.subspan(1)) {
    if (MaybeDifference difference =
            find_difference(expected[0].second, observed[0].second, floats)) {
      return prepend_key(std::move(*difference), expected[0].first);
    }
  }
  std::multimap<std::string, const Value::Map::value_type*> unmatched;
  for (const auto& member : observed) {
    unmatched.emplace(wire::encode(member.first), &member);
  }
  for (const auto& [key, member] : expected) {
    const auto [match, end] = unmatched.equal_range(wire::encode(key));
    if (match == end) {
      return prepend_key(Difference{.path = "$",
                                    .expected = format_truncated(member),
                                    .observed = "nothing",
                                    .is_missing_key = true},
                         key);
    }
    if (MaybeDifference difference = find_difference(member, match->second->second, floats)) {
      return prepend_key(std::move(*difference), key);
    }
    unmatched.erase(match);
  }
  if (unmatched.empty()) {
    return {};
  }
  const auto& [key, member] = *unmatched.begin()->second;
  return prepend_key(make_difference("nothing", format_truncated(member)), key);
}

std::string format_with_bits(const Value& number) {
  return fmt::format("{} (bits {:016x})", format_truncated(number),
                     std::bit_cast<std::uint64_t>(number.as<double>()));
}

}  // namespace

std::string Difference::text() const {
  return fmt::format("{}: expected {}, got {}", path, expected, observed);
}

std::optional<Difference> find_difference(const Value& expected, const Value& observed,
                                          WholeFloats floats) {
  if (is_same_text(expected, observed) ||
      (expected.is<double>() && is_same_float(expected.as<double>(), observed, floats))) {
    return {};
  }
  if (expected.is<Numbers>()) {
    return find_difference(unpack(expected.as<Numbers>()), observed, floats);
  }
  if (observed.is<Numbers>()) {
    return find_difference(expected, unpack(observed.as<Numbers>()), floats);
  }
  if (expected.is<Value::List>() && observed.is<Value::List>()) {
    return compare_lists(expected.as<Value::List>(), observed.as<Value::List>(), floats);
  }
  if (expected.is<Value::Map>() && observed.is<Value::Map>()) {
    return compare_maps(expected.as<Value::Map>(), observed.as<Value::Map>(), floats);
  }
  if (expected.is<Value::Tagged>() && observed.is<Value::Tagged>() &&
      expected.as<Value::Tagged>().tag == observed.as<Value::Tagged>().tag) {
    return find_difference(expected.as<Value::Tagged>().content.front(),
                           observed.as<Value::Tagged>().content.front(), floats);
  }
  if (wire::encode(expected) == wire::encode(observed)) {
    return {};
  }
  if (expected.is<double>() && observed.is<double>()) {
    return make_difference(format_with_bits(expected), format_with_bits(observed));
  }
  return make_difference(format_truncated(expected), format_truncated(observed));
}

std::optional<Difference> find_wire_difference(std::string_view expected, std::string_view observed,
                                               WholeFloats floats) {
  if (expected == observed) {
    return {};
  }
  return find_difference(wire::decode(expected), wire::decode(observed), floats);
}

Value truncate_lists(const Value& value) {
  if (value.is<Value::List>()) {
    return std::ranges::to<Value::List>(value.as<Value::List>() | std::views::take(kBriefLength) |
                                        std::views::transform(truncate_lists));
  }
  if (!value.is<Value::Map>()) {
    return value;
  }
  Value::Map members;
  for (const auto& [key, member] : value.as<Value::Map>()) {
    members.emplace_back(key, truncate_lists(member));
  }
  return members;
}

std::string format_truncated(const Value& value) {
  const std::string text =
      convert_to_json(truncate_lists(value)).dump(-1, ' ', true, Json::error_handler_t::replace);
  return text.size() <= kBriefLength ? text : text.substr(0, kBriefLength) + "...";
}

}  // namespace serbench
