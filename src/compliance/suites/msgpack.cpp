// msgpack-test-suite: each value with all of its encodings.
#include <fmt/format.h>

#include "compliance/suites/dates.hpp"
#include "compliance/suites/importer.hpp"
#include "compliance/values.hpp"

namespace serbench {
namespace {

std::string dashed_hex(std::string digits) {
  std::erase(digits, '-');
  return from_hex(digits);
}

Value make_extension(std::int64_t type, std::string data) {
  return Value::tagged("ext", Value::List{type, Value::Blob{std::move(data)}});
}

Value make_expected_value(const Json& entry, const std::string& encoding) {
  const auto marker = static_cast<unsigned char>(encoding.at(0));
  if (entry.contains("number") && (marker == 0xca || marker == 0xcb)) {
    return entry.at("number").get<double>();
  }
  if (entry.contains("bignum")) {
    return parse_integer(entry.at("bignum").get<std::string>());
  }
  if (entry.contains("binary")) {
    return Value::Blob{dashed_hex(entry.at("binary"))};
  }
  if (entry.contains("ext")) {
    return make_extension(entry.at("ext").at(0), dashed_hex(entry.at("ext").at(1)));
  }
  if (entry.contains("timestamp")) {
    const std::size_t header = marker == 0xc7 ? 3 : 2;
    return make_choice({timestamp_value(entry.at("timestamp").at(0), entry.at("timestamp").at(1)),
                        make_extension(-1, encoding.substr(header))});
  }
  Json rest = entry;
  rest.erase("msgpack");
  return parse_plain_value(rest.at(rest.begin().key()));
}

}  // namespace

std::vector<Case> read_msgpack_test_suite(const fs::path& root) {
  std::vector<Case> cases;
  const Json groups = read_json(root / "dist/msgpack-test-suite.json");
  for (const auto& [group, values] : groups.items()) {
    for (std::size_t index = 0; index < values.size(); ++index) {
      const Json& entry = values.at(index);
      std::size_t form = 0;
      for (const Json& encoding : entry.at("msgpack")) {
        const std::string input = dashed_hex(encoding);
        cases.push_back({.id = fmt::format("{}/{}/{}", group, index, form++),
                         .versions = entry.contains("timestamp")
                                         ? std::vector<std::string>{"2017"}
                                         : std::vector<std::string>{"2017", "2013"},
                         .input = input,
                         .decoded = make_expected_value(entry, input)});
      }
    }
  }
  return cases;
}

}  // namespace serbench
