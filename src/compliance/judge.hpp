// Turns a library's response into an outcome.
#pragma once

#include <string>
#include <string_view>

#include "compliance/session.hpp"

namespace serbench {

// An accept, reject or any case. For a roundtrip case, whether `response` is its value.
Judgement judge_reading(const Case& test_case, const CaseResponse& response);

// A failure to write the value of a roundtrip case.
Judgement judge_refusal(const Case& test_case, const CaseResponse& response);

// Text as a quoted string and anything else in hex, cut short if long.
std::string format_bytes(std::string_view data);
bool is_text(std::string_view data);

}  // namespace serbench
