// toml-test. Each version has a list of its files, and each valid file a companion file in tagged
// JSON.
#include <map>
#include <sstream>

#include "compliance/suites/dates.hpp"
#include "compliance/suites/importer.hpp"
#include "compliance/values.hpp"

namespace serbench {
namespace {

Value parse_scalar(const std::string& type, const std::string& text) {
  static const std::map<std::string, std::string> local_tags{{"datetime-local", "local-datetime"},
                                                             {"date-local", "local-date"},
                                                             {"time-local", "local-time"}};
  if (type == "string") {
    return text;
  }
  if (type == "integer") {
    return parse_integer(text);
  }
  if (type == "float") {
    return parse_float(text);
  }
  if (type == "bool") {
    return text == "true";
  }
  if (type == "datetime") {
    return make_choice(readings_of_instant(text));
  }
  return Value::tagged(local_tags.at(type), canonical_time(text));
}

// Only a scalar has members that are text.
std::optional<Value> tagged_scalar(const Json& object) {
  if (!object.contains("type") || !object.at("type").is_string()) {
    return {};
  }
  return parse_scalar(object.at("type"), object.at("value"));
}

}  // namespace

std::vector<Case> read_toml_test(const fs::path& root) {
  const fs::path directory = root / "tests";
  std::map<std::string, std::vector<std::string>> versions;
  for (const std::string version : {"1.0.0", "1.1.0"}) {
    std::istringstream list(read_file(directory / ("files-toml-" + version)));
    for (std::string name; std::getline(list, name);) {
      if (name.ends_with(".toml")) {
        versions[name].push_back(version);
      }
    }
  }
  std::vector<Case> cases;
  for (const auto& [name, listed] : versions) {
    const bool valid = name.starts_with("valid/");
    Case& added = cases.emplace_back(Case{.id = name,
                                          .versions = listed,
                                          .expect = valid ? Expect::kAccept : Expect::kReject,
                                          .rule = {.url = "https://toml.io/en/v" + listed.front()},
                                          .input = read_file(directory / name)});
    if (valid) {
      added.decoded = parse_plain_value(read_json((directory / name).replace_extension(".json")),
                                        tagged_scalar);
    }
  }
  return cases;
}

}  // namespace serbench
