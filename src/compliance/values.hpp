// Expected values: how a case spells them, and how they are compared.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "datasets/fidelity.hpp"
#include "support/json.hpp"

namespace serbench {

std::optional<std::string> decode_base64(std::string_view text);

// Each throws InputError for text that it cannot read.
std::string from_hex(std::string_view digits);
Value parse_integer(std::string_view digits);
double parse_float(std::string_view text);

// Gives the value that an object stands for, or nothing if it is just a map.
using Unwrap = std::optional<Value> (*)(const Json& object);

Value parse_plain_value(const Json& json, Unwrap unwrap = nullptr);

// The inverse of json_of, which also knows `$bits` and `$oneof`. Throws InputError.
Value parse_case_value(const Json& json);

// Stands for any of `choices`, at any depth of an expected value.
Value make_choice(Value::List choices);
bool has_choices(const Value& expected);
// With the first of every choice.
Value select_first_choices(const Value& expected);

struct ComparisonOptions {
  bool one_number_type = false;
};

// Exact, but for choices, and in that every NaN is the same.
std::optional<Difference> compare_values(const Value& expected, const Value& observed,
                                         ComparisonOptions options = {});

}  // namespace serbench
