// The BSON corpus. Its parse errors are about Extended JSON, not BSON, and are left out.
#include <fmt/format.h>

#include <chrono>
#include <map>

#include "compliance/suites/dates.hpp"
#include "compliance/suites/importer.hpp"
#include "compliance/values.hpp"

namespace serbench {
namespace {

std::string get_json_string(const Json& json) { return json; }

Value tagged_or_bare(const char* tag, const Value& content, const Value& bare) {
  return make_choice({Value::tagged(tag, content), bare});
}

Value parse_binary(const Json& json) {
  const Value blob = Value::Blob{decode_base64(get_json_string(json.at("base64"))).value()};
  const int subtype = std::stoi(get_json_string(json.at("subType")), nullptr, 16);
  return tagged_or_bare("binary", Value::List{subtype, blob}, blob);
}

Value parse_date(const Json& json) {
  const std::chrono::milliseconds since(std::stoll(get_json_string(json.at("$numberLong"))));
  const auto seconds = std::chrono::floor<std::chrono::seconds>(since);
  return timestamp_value(seconds.count(), std::chrono::nanoseconds(since - seconds).count());
}

Value parse_bson_timestamp(const Json& json) {
  const std::uint64_t seconds = json.at("t");
  const std::uint64_t increment = json.at("i");
  return tagged_or_bare("bson-timestamp", Value::List{seconds, increment},
                        (seconds << 32U) | increment);
}

Value id_bytes(const Json& json) { return Value::Blob{from_hex(get_json_string(json))}; }

// By the one key of a Canonical Extended JSON object.
const std::map<std::string, Value (*)(const Json&)>& get_wrapper_parsers() {
  using Json = const serbench::Json&;
  static const std::map<std::string, Value (*)(Json)> all{
      {"$numberInt", [](Json json) { return parse_integer(get_json_string(json)); }},
      {"$numberLong", [](Json json) { return parse_integer(get_json_string(json)); }},
      {"$numberDouble", [](Json json) { return Value(parse_float(get_json_string(json))); }},
      {"$numberDecimal", [](Json json) { return Value::tagged("decimal", get_json_string(json)); }},
      {"$binary", parse_binary},
      {"$date", parse_date},
      {"$timestamp", parse_bson_timestamp},
      {"$oid", [](Json json) { return Value::tagged("objectid", id_bytes(json)); }},
      {"$code",
       [](Json json) {
         return tagged_or_bare("code", get_json_string(json), get_json_string(json));
       }},
      {"$symbol",
       [](Json json) {
         return tagged_or_bare("symbol", get_json_string(json), get_json_string(json));
       }},
      {"$undefined", [](Json) { return tagged_or_bare("undefined", {}, {}); }},
      {"$minKey", [](Json) { return Value::tagged("minkey", {}); }},
      {"$maxKey", [](Json) { return Value::tagged("maxkey", {}); }},
      {"$regularExpression",
       [](Json json) {
         return Value::tagged("regex", Value::List{get_json_string(json.at("pattern")),
                                                   get_json_string(json.at("options"))});
       }},
      {"$dbPointer",
       [](Json json) {
         return Value::tagged("dbpointer", Value::List{get_json_string(json.at("$ref")),
                                                       id_bytes(json.at("$id").at("$oid"))});
       }},
  };
  return all;
}

std::optional<Value> extended_value(const Json& object) {
  if (object.contains("$code") && object.contains("$scope")) {
    return Value::tagged("code-with-scope",
                         Value::List{get_json_string(object.at("$code")),
                                     parse_plain_value(object.at("$scope"), extended_value)});
  }
  if (object.size() == 1 && get_wrapper_parsers().contains(object.begin().key())) {
    return get_wrapper_parsers().at(object.begin().key())(object.front());
  }
  return {};
}

void read_group(const fs::path& file, std::vector<Case>& cases) {
  const Json group = read_json(file);
  const std::string name = file.stem().string();
  const std::vector<std::string> versions{name.starts_with("decimal128") ? "1.1-decimal128"
                                                                         : "1.1"};
  std::size_t index = 0;
  for (const Json& test : group.value("valid", Json::array())) {
    const std::string extended = test.at("canonical_extjson");
    const Case valid{
        .id = fmt::format("{}/valid/{}", name, index++),
        .title = test.at("description"),
        .versions = versions,
        // The spec deprecates code with scope, though the corpus does not mark it.
        .may_reject = group.value("deprecated", false) || extended.contains("\"$scope\""),
        .input = from_hex(get_json_string(test.at("canonical_bson"))),
        .decoded = parse_plain_value(Json::parse(extended), extended_value)};
    cases.push_back(valid);
    if (test.contains("degenerate_bson")) {
      // The corpus asks drivers to read these, but the spec does not allow them.
      Case& degenerate = cases.emplace_back(valid);
      degenerate.id += "/degenerate";
      degenerate.requirement = "MAY";
      degenerate.input = from_hex(get_json_string(test.at("degenerate_bson")));
    }
  }
  index = 0;
  for (const Json& test : group.value("decodeErrors", Json::array())) {
    cases.push_back({.id = fmt::format("{}/decodeErrors/{}", name, index++),
                     .title = test.at("description"),
                     .versions = versions,
                     .expect = Expect::kReject,
                     .input = from_hex(get_json_string(test.at("bson")))});
  }
}

}  // namespace

std::vector<Case> read_bson_corpus(const fs::path& root) {
  std::vector<Case> cases;
  for (const fs::path& file : list_directory(root / "test/bson_corpus")) {
    if (file.extension() == ".json") {
      read_group(file, cases);
    }
  }
  return cases;
}

}  // namespace serbench
