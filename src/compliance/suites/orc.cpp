// Apache ORC's examples. A companion file has a line of JSON for each row and no types, so a value
// stands for whatever would be printed as it is.
#include <algorithm>
#include <ctime>
#include <sstream>

#include "compliance/suites/dates.hpp"
#include "compliance/suites/gzip.hpp"
#include "compliance/suites/importer.hpp"
#include "compliance/values.hpp"

namespace serbench {
namespace {

// A double, a float, or a decimal with the scale that is shown.
Value printed_fraction(double number, std::string digits) {
  Value::List readings{number, static_cast<float>(number)};
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    const std::size_t scale = digits.size() - point - 1;
    const std::size_t sign = digits.starts_with('-') ? 1 : 0;
    digits.erase(point, 1);
    digits.erase(sign, std::min(digits.find_first_not_of('0', sign), digits.size() - 1) - sign);
    readings.push_back(Value::tagged("decimal", Value::List{digits, scale}));
  }
  return make_choice(std::move(readings));
}

// A string, a date as its days since 1970, or a timestamp.
Value printed_text(const std::string& text) {
  constexpr std::size_t kDateLength = 10;
  if (text.size() < kDateLength || text[4] != '-' || text[7] != '-') {
    return text;
  }
  constexpr std::int64_t kSecondsInADay = 86'400;
  const bool is_date = text.size() == kDateLength;
  std::tm fields{};
  const char* rest = strptime(text.c_str(), is_date ? "%F" : "%F %T", &fields);
  if (rest == nullptr) {
    return text;
  }
  const std::int64_t seconds = timegm(&fields);
  if (is_date) {
    return make_choice({seconds / kSecondsInADay, text});
  }
  std::string fraction = *rest == '.' ? rest + 1 : "";
  fraction.resize(9, '0');
  return make_choice({timestamp_value(seconds, std::strtol(fraction.c_str(), nullptr, 10)), text});
}

// A list, or bytes.
Value printed_list(Value::List items) {
  std::string data;
  for (const Value& item : items) {
    if (!item.is<std::int64_t>() || !std::in_range<std::uint8_t>(item.as<std::int64_t>())) {
      return items;
    }
    data += static_cast<char>(item.as<std::int64_t>());
  }
  return make_choice({items, Value::Blob{data}});
}

// A struct, or a union.
Value printed_map(Value::List keys_and_values) {
  Value::Map members;
  for (std::size_t index = 0; index < keys_and_values.size(); index += 2) {
    members.emplace_back(std::move(keys_and_values[index]), std::move(keys_and_values[index + 1]));
  }
  const bool tagged =
      members.size() == 2 && members[0].first.text() == "tag" && members[1].first.text() == "value";
  return tagged ? make_choice({members[1].second, members}) : Value(std::move(members));
}

// A parser's events, since a document would lose a decimal's digits.
class PrintedRows {
 public:
  bool null() { return add({}); }
  bool boolean(bool flag) { return add(flag); }
  bool number_integer(std::int64_t number) { return add(number); }
  bool number_unsigned(std::uint64_t number) { return add(number); }
  bool number_float(double number, const std::string& digits) {
    return add(printed_fraction(number, digits));
  }
  bool string(const std::string& text) { return add(printed_text(text)); }
  bool binary(const Json::binary_t& /*data*/) { return false; }
  bool key(const std::string& name) { return add(name); }
  bool start_object(std::size_t /*count*/) { return open(); }
  bool start_array(std::size_t /*count*/) { return open(); }
  bool end_object() { return add(printed_map(close())); }
  bool end_array() { return add(printed_list(close())); }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const std::exception& error) {
    throw std::runtime_error(error.what());
  }

  Value::List close() {
    Value::List items = std::move(open_.back());
    open_.pop_back();
    return items;
  }

 private:
  bool open() {
    open_.emplace_back();
    return true;
  }

  bool add(Value value) {
    open_.back().push_back(std::move(value));
    return true;
  }

  std::vector<Value::List> open_{1};
};

}  // namespace

std::vector<Case> read_orc_examples(const fs::path& root) {
  std::vector<Case> cases;
  for (const fs::path& file : list_directory(root / "examples")) {
    const fs::path expected_file = root / "examples/expected" / (file.stem().string() + ".jsn.gz");
    if (file.extension() != ".orc" || !fs::exists(expected_file)) {
      continue;
    }
    PrintedRows rows;
    std::istringstream lines(read_gzip_file(expected_file));
    for (std::string line; std::getline(lines, line);) {
      Json::sax_parse(line, &rows);
    }
    cases.push_back({.id = file.filename(),
                     .versions = {"v1"},
                     .input = read_file(file),
                     .decoded = rows.close(),
                     .one_number_type = true});
  }
  return cases;
}

}  // namespace serbench
