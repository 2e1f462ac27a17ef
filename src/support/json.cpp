#include "support/json.hpp"

#include <fmt/ranges.h>
#include <simdutf.h>

#include <algorithm>
#include <cmath>

#include "support/error.hpp"

namespace serbench {
namespace {

Json make_escape(const char* key, Json content) {
  return Json::object({{key, std::move(content)}});
}

std::string format_hex(std::string_view data) {
  return fmt::format("{:02x}", fmt::join(bytes(data), ""));
}

bool is_utf8(std::string_view text) { return simdutf::validate_utf8(text.data(), text.size()); }

Json convert_list_to_json(const Value::List& list) {
  Json array = Json::array();
  for (const Value& item : list) {
    array.push_back(convert_to_json(item));
  }
  return array;
}

Json convert_map_to_json(const Value::Map& map) {
  Json object = Json::object();
  const bool has_plain_keys = std::ranges::all_of(map, [&](const auto& member) {
    const Value& key = member.first;
    return key.is<std::string>() && !key.text().starts_with('$') && is_utf8(key.text()) &&
           object.emplace(key.text(), nullptr).second;
  });
  Json pairs = Json::array();
  for (const auto& [key, member] : map) {
    if (has_plain_keys) {
      object[key.text()] = convert_to_json(member);
    } else {
      pairs.push_back(Json::array({convert_to_json(key), convert_to_json(member)}));
    }
  }
  return has_plain_keys ? object : make_escape("$map", std::move(pairs));
}

}  // namespace

Json read_json(const fs::path& file) {
  try {
    return Json::parse(read_file(file));
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw InputError("{}: {}", file.string(), message.substr(message.find("] ") + 2));
  }
}

std::string dump(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json convert_to_json(const Value& value) {
  return std::visit(
      Overloaded{
          [](Value::Null) { return Json(); },
          [](std::integral auto number) { return Json(number); },
          [](const Value::BigInt& number) { return make_escape("$int", number.digits); },
          [](double number) {
            return std::isfinite(number) ? Json(number)
                                         : make_escape("$float", fmt::to_string(number));
          },
          [](const std::string& text) {
            return is_utf8(text) ? Json(text) : make_escape("$invalid_text", format_hex(text));
          },
          [](const Value::Blob& blob) { return make_escape("$hex", format_hex(blob.data)); },
          [](const Value::List& list) { return convert_list_to_json(list); },
          [](const Value::Map& map) { return convert_map_to_json(map); },
          [](const Value::Tagged& tagged) {
            return make_escape("$tag",
                               Json::array({tagged.tag, convert_to_json(tagged.content.front())}));
          },
          [](const Numbers& numbers) { return convert_list_to_json(unpack(numbers)); },
      },
      value.data());
}

}  // namespace serbench
