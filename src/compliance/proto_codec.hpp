// Converts between a case's value and a binary protobuf message, so that no protobuf row needs
// conversion code for the compliance cases.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "support/json.hpp"

namespace serbench {

// A value is a map from field name to the fields that are present, with enums as numbers. Each
// function takes `messages`, the member of a schema's description that has them by full name.

// Throws InputError if `value` does not fit the message.
std::string encode_proto(const Json& messages, const std::string& message, const Value& value);

// Reports what the bytes hold: it checks neither UTF-8 nor required fields, and every enum is open.
// Unknown fields are skipped. Throws InputError if the bytes are malformed.
Value decode_proto(const Json& messages, const std::string& message, std::string_view bytes);

// Returns which of the features proto_groups, proto_large_numbers, nul_in_key and nul_in_text the
// declared fields in `bytes` use, up to the first malformed field.
std::set<std::string> list_proto_features(const Json& messages, const std::string& message,
                                          std::string_view bytes);

}  // namespace serbench
