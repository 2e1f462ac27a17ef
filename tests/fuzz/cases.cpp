// Compliance cases: JSON is read as an expected value and as a catalog file, or is an InputError.
#include <algorithm>
#include <fstream>

#include "compliance/case_file.hpp"
#include "compliance/values.hpp"
#include "support/error.hpp"
#include "target.hpp"

namespace {

using namespace serbench;

// Keys are matched greedily, so one that is a choice may take the place of another.
bool has_choice_in_key(const Json& json) {
  const auto is_choice = [](const Json& pair) { return has_choices(parse_case_value(pair.at(0))); };
  if (json.size() == 1 && json.contains("$map") && std::ranges::any_of(json["$map"], is_choice)) {
    return true;
  }
  return json.is_structured() && std::ranges::any_of(json, has_choice_in_key);
}

void read_expected_value(const Json& json) {
  const Value expected = parse_case_value(json);
  const Value chosen = select_first_choices(expected);
  ensure(!has_choices(chosen));
  ensure(!compare_values(parse_case_value(convert_to_json(chosen)), chosen));
  for (const bool loose : {false, true}) {
    const bool differs = compare_values(expected, chosen, {.one_number_type = loose}).has_value();
    ensure(!differs || has_choice_in_key(json));
  }
}

}  // namespace

void fuzz(std::string_view input) {
  const Json json = Json::parse(input, nullptr, false);
  if (json.is_discarded()) {
    return;
  }
  try {
    if (json.contains("cases")) {
      fs::create_directory("catalog");
      std::ofstream("catalog/cases.json") << input;
      read_catalog("catalog");
    } else {
      read_expected_value(json);
    }
  } catch (const InputError&) {
    return;
  }
}
