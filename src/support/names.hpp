// Matches user input against the valid names, and suggests corrections.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace serbench {

std::string to_lower(std::string_view text);

bool has_control_character(std::string_view name);

// Escapes each control character as \xNN, so that a terminal does not interpret it.
std::string escape_control_characters(std::string_view text);

// Returns "unknown WHAT 'NAME'", with the most similar of `known` or else a list of them.
std::string format_unknown_name(std::string_view what, std::string_view name,
                                const std::vector<std::string>& known);

// The member of `known` that equals `name`, ignoring case. Throws InputError if there is none.
const std::string& resolve_name(std::string_view what, std::string_view name,
                                const std::vector<std::string>& known);

// True if `filter` is empty or contains `name`, ignoring case.
bool matches_filter(const std::vector<std::string>& filter, std::string_view name);

}  // namespace serbench
