#include "compliance/catalog_json.hpp"

#include <algorithm>

namespace serbench {

void require_known_keys(const Json& object, const std::vector<std::string>& keys) {
  if (!object.is_object()) {
    throw InputError("expected an object, got {}", object.type_name());
  }
  for (const auto& member : object.items()) {
    if (!std::ranges::contains(keys, member.key())) {
      throw InputError("{}", format_unknown_name("key", member.key(), keys));
    }
  }
}

const Json& get_member(const Json& object, const char* key, Json::value_t type) {
  if (!object.contains(key)) {
    throw InputError("'{}' is missing", key);
  }
  if (object.at(key).type() != type) {
    throw InputError("'{}' must be a JSON {}, got {}", key, Json(type).type_name(),
                     object.at(key).type_name());
  }
  return object.at(key);
}

std::string get_text(const Json& object, const char* key) {
  std::string text = get_member(object, key, Json::value_t::string);
  if (text.empty()) {
    throw InputError("'{}' is empty", key);
  }
  return text;
}

std::vector<std::string> get_text_list(const Json& object, const char* key) {
  std::vector<std::string> texts;
  if (object.contains(key)) {
    for (const Json& item : get_member(object, key, Json::value_t::array)) {
      if (!item.is_string()) {
        throw InputError("'{}' must be a list of strings, got the item {}", key, dump(item));
      }
      texts.push_back(item);
    }
  }
  return texts;
}

bool get_flag(const Json& object, const char* key) {
  return object.contains(key) && get_member(object, key, Json::value_t::boolean).get<bool>();
}

}  // namespace serbench
