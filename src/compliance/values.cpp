#include "compliance/values.hpp"

#include <simdutf.h>

#include <algorithm>
#include <bit>
#include <boost/algorithm/hex.hpp>
#include <charconv>
#include <cmath>
#include <map>

#include "serbench/wire.hpp"
#include "support/error.hpp"
#include "support/names.hpp"

namespace serbench {
namespace {

constexpr std::string_view kChoiceTag = "$oneof";

template <class N>
std::optional<N> parse_number(std::string_view text, auto... base) {
  N number{};
  const auto [end, error] =
      std::from_chars(text.data(), std::to_address(text.end()), number, base...);
  return error == std::errc() && end == std::to_address(text.end()) ? std::optional(number)
                                                                    : std::nullopt;
}

Value::List parse_list(const Json& array, Unwrap unwrap) {
  Value::List list;
  for (const Json& item : array) {
    list.push_back(parse_plain_value(item, unwrap));
  }
  return list;
}

bool is_pair(const Json& json) { return json.is_array() && json.size() == 2; }

std::optional<Value> unescape(const Json& object) {
  if (object.size() != 1 || !object.begin().key().starts_with('$')) {
    return {};
  }
  const std::string key = object.begin().key();
  const Json& content = object.front();
  const auto require = [&](bool holds, std::string_view shape) {
    if (!holds) {
      throw InputError("{}: expected {}, got {:.80}", key, shape, dump(content));
    }
  };
  const auto text = [&] {
    require(content.is_string(), "text");
    return content.get<std::string>();
  };
  if (key == "$hex") {
    return Value::Blob{from_hex(text())};
  }
  if (key == "$int") {
    return parse_integer(text());
  }
  if (key == "$float") {
    return parse_float(text());
  }
  if (key == "$bits") {
    const std::optional bits = parse_number<std::uint64_t>(text(), 16);
    require(bits && text().size() == 2 * sizeof(double), "16 hex digits");
    return std::bit_cast<double>(*bits);
  }
  if (key == "$map") {
    require(content.is_array() && std::ranges::all_of(content, is_pair), "a list of [key, value]");
    Value::Map map;
    for (const Json& member : content) {
      map.emplace_back(parse_case_value(member[0]), parse_case_value(member[1]));
    }
    return map;
  }
  if (key == "$tag") {
    require(is_pair(content) && content[0].is_string() && content[0] != kChoiceTag,
            "[name, value]");
    return Value::tagged(content[0], parse_case_value(content[1]));
  }
  if (key == kChoiceTag) {
    require(content.is_array() && !content.empty(), "a list of values");
    return make_choice(parse_list(content, unescape));
  }
  throw InputError(
      "{}", format_unknown_name("escape", key,
                                {"$hex", "$int", "$float", "$bits", "$map", "$tag", "$oneof"}));
}

bool is_choice(const Value& value) {
  return value.is<Value::Tagged>() && value.as<Value::Tagged>().tag == kChoiceTag;
}

// Every digit of a number that is whole. Minus zero keeps its sign, and so equals no integer.
std::optional<std::string> format_integer_digits(const Value& value) {
  return std::visit(Overloaded{
                        [](const auto&) -> std::optional<std::string> { return {}; },
                        [](std::int64_t number) { return std::optional(fmt::to_string(number)); },
                        [](std::uint64_t number) { return std::optional(fmt::to_string(number)); },
                        [](const Value::BigInt& number) { return std::optional(number.digits); },
                        [](double number) {
                          return std::isfinite(number) && std::trunc(number) == number
                                     ? std::optional(fmt::format("{:.0f}", number))
                                     : std::nullopt;
                        },
                    },
                    value.data());
}

bool is_nan(const Value& value) { return value.is<double>() && std::isnan(value.as<double>()); }

Value resolve_choices(const Value& expected, const Value& observed, ComparisonOptions options);

Value settle_list(Value::List expected, const Value::List& observed, ComparisonOptions options) {
  for (std::size_t index = 0; index < std::min(expected.size(), observed.size()); ++index) {
    expected[index] = resolve_choices(expected[index], observed[index], options);
  }
  return expected;
}

Value settle_map(Value::Map expected, const Value::Map& observed, ComparisonOptions options) {
  std::multimap<std::string, const Value::Map::value_type*> unmatched;
  for (const auto& member : observed) {
    unmatched.emplace(wire::encode(member.first), &member);
  }
  const auto match = [&](Value::Map::value_type& member, auto found) {
    if (found != unmatched.end()) {
      member = {found->second->first,
                resolve_choices(member.second, found->second->second, options)};
      unmatched.erase(found);
    }
  };
  // A key may hold choices too, or be a map in another order. Such keys take what is left.
  std::vector<Value::Map::value_type*> inexact;
  for (auto& member : expected) {
    const auto [found, end] = unmatched.equal_range(wire::encode(member.first));
    if (found == end) {
      inexact.push_back(&member);
    } else {
      match(member, found);
    }
  }
  for (auto* member : inexact) {
    match(*member, std::ranges::find_if(unmatched, [&](const auto& other) {
      return !compare_values(member->first, other.second->first, options);
    }));
  }
  return expected;
}

// The reading of `expected` that is nearest to `observed`.
Value resolve_choices(const Value& expected, const Value& observed, ComparisonOptions options) {
  if (observed.is<Numbers>()) {
    return resolve_choices(expected, unpack(observed.as<Numbers>()), options);
  }
  if (is_choice(expected)) {
    const auto& choices = expected.as<Value::Tagged>().content.front().as<Value::List>();
    const bool met = std::ranges::any_of(
        choices, [&](const Value& choice) { return !compare_values(choice, observed, options); });
    return met ? observed : resolve_choices(choices.front(), observed, options);
  }
  if (expected.is<Value::List>() && observed.is<Value::List>()) {
    return settle_list(expected.as<Value::List>(), observed.as<Value::List>(), options);
  }
  if (expected.is<Value::Map>() && observed.is<Value::Map>()) {
    return settle_map(expected.as<Value::Map>(), observed.as<Value::Map>(), options);
  }
  if (expected.is<Value::Tagged>() && observed.is<Value::Tagged>()) {
    const auto& [tag, content] = expected.as<Value::Tagged>();
    return Value::tagged(
        tag,
        resolve_choices(content.front(), observed.as<Value::Tagged>().content.front(), options));
  }
  const bool same_number = options.one_number_type && format_integer_digits(expected) &&
                           format_integer_digits(expected) == format_integer_digits(observed);
  return same_number || (is_nan(expected) && is_nan(observed)) ? observed : expected;
}

}  // namespace

std::string from_hex(std::string_view digits) {
  try {
    return boost::algorithm::unhex(std::string(digits));
  } catch (const boost::algorithm::hex_decode_error&) {
    throw InputError("'{:.40}' is not pairs of hex digits", digits);
  }
}

std::optional<std::string> decode_base64(std::string_view text) {
  std::string data(text.size(), '\0');
  const simdutf::result decoded = simdutf::base64_to_binary(text.data(), text.size(), data.data());
  return decoded.is_ok() ? std::optional(data.substr(0, decoded.count)) : std::nullopt;
}

Value parse_integer(std::string_view digits) {
  if (const std::optional number = parse_number<std::int64_t>(digits)) {
    return *number;
  }
  if (const std::optional number = parse_number<std::uint64_t>(digits)) {
    return *number;
  }
  const std::string_view magnitude = digits.substr(digits.starts_with('-') ? 1 : 0);
  if (magnitude.empty() || magnitude.starts_with('0') ||
      magnitude.find_first_not_of("0123456789") != std::string_view::npos) {
    throw InputError("'{:.40}' is not an integer", digits);
  }
  return Value::BigInt{std::string(digits)};
}

double parse_float(std::string_view text) {
  const std::optional number = parse_number<double>(text.substr(text.starts_with('+') ? 1 : 0));
  if (!number) {
    throw InputError("'{:.40}' is not a float", text);
  }
  return *number;
}

Value parse_case_value(const Json& json) { return parse_plain_value(json, unescape); }

Value parse_plain_value(const Json& json, Unwrap unwrap) {
  switch (json.type()) {
    case Json::value_t::boolean:
      return json.get<bool>();
    case Json::value_t::number_integer:
      return json.get<std::int64_t>();
    case Json::value_t::number_unsigned:
      return json.get<std::uint64_t>();
    case Json::value_t::number_float:
      return json.get<double>();
    case Json::value_t::string:
      return json.get<std::string>();
    case Json::value_t::array:
      return parse_list(json, unwrap);
    case Json::value_t::object:
      break;
    default:
      return {};
  }
  if (const std::optional<Value> wrapped = unwrap == nullptr ? std::nullopt : unwrap(json)) {
    return *wrapped;
  }
  Value::Map map;
  for (const auto& [key, member] : json.items()) {
    map.emplace_back(key, parse_plain_value(member, unwrap));
  }
  return map;
}

Value make_choice(Value::List choices) {
  return Value::tagged(std::string(kChoiceTag), std::move(choices));
}

Value select_first_choices(const Value& expected) {
  if (is_choice(expected)) {
    return select_first_choices(
        expected.as<Value::Tagged>().content.front().as<Value::List>().front());
  }
  Value chosen = expected;
  if (chosen.is<Value::List>() || chosen.is<Value::Tagged>()) {
    for (Value& item :
         chosen.is<Value::List>() ? chosen.as<Value::List>() : chosen.as<Value::Tagged>().content) {
      item = select_first_choices(item);
    }
  } else if (chosen.is<Value::Map>()) {
    for (auto& [key, member] : chosen.as<Value::Map>()) {
      key = select_first_choices(key);
      member = select_first_choices(member);
    }
  }
  return chosen;
}

bool has_choices(const Value& expected) {
  return wire::encode(select_first_choices(expected)) != wire::encode(expected);
}

std::optional<Difference> compare_values(const Value& expected, const Value& observed,
                                         ComparisonOptions options) {
  if (wire::encode(expected) == wire::encode(observed)) {
    return {};
  }
  return find_difference(resolve_choices(expected, observed, options), observed);
}

}  // namespace serbench
