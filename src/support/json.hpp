#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "serbench/value.hpp"
#include "support/files.hpp"

namespace serbench {

using Json = nlohmann::json;

Json read_json(const fs::path& file);

// Invalid UTF-8, which a library's error message may contain, is replaced instead of throwing.
std::string dump(const Json& json, int indent = -1);

// A value that JSON cannot represent becomes a one-key object such as {"$hex": "00ff"}.
Json convert_to_json(const Value& value);

}  // namespace serbench
