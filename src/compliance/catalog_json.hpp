// Checked access to the JSON of catalog files. Every function throws InputError.
#pragma once

#include <string>
#include <string_view>

#include "support/error.hpp"
#include "support/json.hpp"
#include "support/names.hpp"

namespace serbench {

// Prefixes `location` to the message of an InputError that `read` throws.
auto with_location(std::string_view location, const auto& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError("{}: {}", location, error.what());
  }
}

void require_known_keys(const Json& object, const std::vector<std::string>& keys);

const Json& get_member(const Json& object, const char* key, Json::value_t type);

// The string must not be empty.
std::string get_text(const Json& object, const char* key);

// Empty if `key` is absent.
std::vector<std::string> get_text_list(const Json& object, const char* key);

// False if `key` is absent.
bool get_flag(const Json& object, const char* key);

}  // namespace serbench
