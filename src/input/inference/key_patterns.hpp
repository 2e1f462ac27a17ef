// Classifies one key by its text. keys.cpp weighs these results over all keys of an object.
#pragma once

#include <string_view>

namespace serbench::input {

// A URL, an e-mail, IP or MAC address, a phone number, a UUID, a hash or a long number.
bool is_identifier_key(std::string_view key);

// A number, a date, a version, a path, a code or a sentence.
bool is_literal_key(std::string_view key);

// A host name such as "db1.example.com" or "web-01", or a user name such as "alice" or "CORP\al".
bool is_host_or_user_key(std::string_view key);

// Whether the key is, or ends in, a word that is common in field names: "title", "old_owner".
bool is_common_field_name(std::string_view key);

// A field name that nearly always holds a map, such as "labels" or "by_user".
bool is_map_field_name(std::string_view name);

// A field name that holds a map unless its keys are common field names: "users", "perHost".
bool is_collection_field_name(std::string_view name);

// A field name whose keys are the field names of something else, as "properties" in JSON Schema.
bool is_schema_field_name(std::string_view name);

// A field name that is plural but usually holds a record, such as "settings" or "permissions".
bool is_record_field_name(std::string_view name);

bool is_plural_name(std::string_view name);

}  // namespace serbench::input
