// arrow-testing. Each IPC stream has a companion file in Arrow's integration JSON, which is laid
// out in columns, and which this turns into rows.
#include <algorithm>
#include <map>

#include "compliance/suites/dates.hpp"
#include "compliance/suites/gzip.hpp"
#include "compliance/suites/importer.hpp"
#include "compliance/values.hpp"

namespace serbench {
namespace {

// Those of 64 bits are written as text.
Value whole_number(const Json& number) {
  return number.is_string() ? parse_integer(number.get<std::string>()) : parse_plain_value(number);
}

std::int64_t ticks_in_a_second(const Json& type) {
  static const std::map<std::string, std::int64_t> ticks{{"SECOND", 1},
                                                         {"MILLISECOND", 1'000},
                                                         {"MICROSECOND", 1'000'000},
                                                         {"NANOSECOND", 1'000'000'000}};
  return ticks.at(type.at("unit"));
}

Value make_instant(const Json& type, std::int64_t ticks) {
  const std::int64_t second = ticks_in_a_second(type);
  const std::int64_t rest = ((ticks % second) + second) % second;
  return timestamp_value((ticks / second) - (ticks % second < 0 ? 1 : 0),
                         rest * (1'000'000'000 / second));
}

Value read_view(const Json& column, std::size_t row, bool text) {
  const Json& view = column.at("VIEWS").at(row);
  if (view.contains("INLINED")) {
    const std::string inlined = view.at("INLINED");
    return text ? Value(inlined) : Value::Blob{from_hex(inlined)};
  }
  const std::string buffer =
      column.at("VARIADIC_DATA_BUFFERS").at(view.at("BUFFER_INDEX").get<std::size_t>());
  const std::string data = from_hex(buffer).substr(view.at("OFFSET"), view.at("SIZE"));
  return text ? Value(data) : Value::Blob{data};
}

class ArrowTable {
 public:
  explicit ArrowTable(const Json& document) : document_(&document) {}

  Value rows() {
    Value::List rows;
    for (const Json& batch : document_->at("batches")) {
      for (std::size_t row = 0; row < batch.at("count").get<std::size_t>(); ++row) {
        rows.push_back(record(document_->at("schema").at("fields"), batch.at("columns"), row));
      }
    }
    return rows;
  }

  // Old files hold dates, times and decimals that are outside the range of their type.
  bool outdated() const { return outdated_; }

 private:
  static std::size_t get_index(const Json& column, const char* key, std::size_t row) {
    return whole_number(column.at(key).at(row)).count();
  }

  Value record(const Json& fields, const Json& columns, std::size_t row) {
    Value::Map members;
    for (const Json& field : fields) {
      members.emplace_back(field.at("name").get<std::string>(),
                           cell(field, columns.at(members.size()), row));
    }
    return members;
  }

  Value cell(const Json& field, const Json& column, std::size_t row) {
    if (column.contains("VALIDITY") && column.at("VALIDITY").at(row) == 0) {
      return {};
    }
    if (!field.contains("dictionary")) {
      return stored(field, column, row);
    }
    Json plain = field;
    plain.erase("dictionary");
    for (const Json& dictionary : document_->at("dictionaries")) {
      if (dictionary.at("id") == field.at("dictionary").at("id")) {
        return cell(plain, dictionary.at("data").at("columns").at(0),
                    get_index(column, "DATA", row));
      }
    }
    throw std::runtime_error("a dictionary is missing");
  }

  Value stored(const Json& field, const Json& column, std::size_t row) {
    const Json& type = field.at("type");
    const std::string name = type.at("name");
    const auto child = [&](std::size_t which, std::size_t index) {
      return cell(field.at("children").at(which), column.at("children").at(which), index);
    };
    if (name == "struct") {
      return record(field.at("children"), column.at("children"), row);
    }
    if (name == "union") {
      const Json& ids = type.at("typeIds");
      const auto which = std::ranges::find(ids, column.at("TYPE_ID").at(row)) - ids.begin();
      return child(static_cast<std::size_t>(which),
                   column.contains("OFFSET") ? get_index(column, "OFFSET", row) : row);
    }
    if (name == "runendencoded") {
      std::size_t run = 0;
      while (child(0, run).count() <= row) {
        ++run;
      }
      return child(1, run);
    }
    if (name.contains("list") || name == "map") {
      const auto [first, end] = span_of(type, column, row);
      Value::List items;
      for (std::size_t index = first; index < end; ++index) {
        items.push_back(child(0, index));
      }
      return name == "map" ? normalize_entries(items) : items;
    }
    if (name.ends_with("view")) {
      return read_view(column, row, name == "utf8view");
    }
    return name == "null" ? Value() : scalar(type, column.at("DATA").at(row));
  }

  static std::pair<std::size_t, std::size_t> span_of(const Json& type, const Json& column,
                                                     std::size_t row) {
    if (type.contains("listSize")) {
      const std::size_t size = type.at("listSize");
      return {row * size, (row + 1) * size};
    }
    const std::size_t first = get_index(column, "OFFSET", row);
    return {first, column.contains("SIZE") ? first + get_index(column, "SIZE", row)
                                           : get_index(column, "OFFSET", row + 1)};
  }

  // A reader need not keep the names that a file gives to a map's key and value.
  static Value::List normalize_entries(Value::List entries) {
    for (Value& entry : entries) {
      const auto& pair = entry.as<Value::Map>();
      entry = make_choice(
          {entry, Value::Map{{"key", pair.at(0).second}, {"value", pair.at(1).second}}});
    }
    return entries;
  }

  Value scalar(const Json& type, const Json& data) {
    constexpr std::int64_t kSecondsInADay = 86'400;
    const std::string name = type.at("name");
    if (name.ends_with("binary")) {
      return Value::Blob{from_hex(data.get<std::string>())};
    }
    if (name.ends_with("utf8")) {
      return data.get<std::string>();
    }
    if (name == "floatingpoint") {
      return type.at("precision") == "SINGLE" ? data.get<float>() : data.get<double>();
    }
    if (name == "decimal") {
      const std::string digits = data;
      outdated_ = outdated_ || std::ssize(digits) - (digits.starts_with('-') ? 1 : 0) >
                                   type.value("precision", 0);
      return Value::tagged("decimal", Value::List{digits, type.value("scale", 0)});
    }
    Value number = whole_number(data);
    if (name == "timestamp") {
      return make_instant(type, number.as<std::int64_t>());
    }
    if (name == "time" || (name == "date" && type.at("unit") != "DAY")) {
      const std::int64_t day = kSecondsInADay * ticks_in_a_second(type);
      const auto ticks = number.as<std::int64_t>();
      outdated_ = outdated_ || (name == "time" ? ticks >= day : ticks % day != 0);
    }
    return number;
  }

  const Json* document_;
  bool outdated_ = false;
};

}  // namespace

std::vector<Case> read_arrow_testing(const fs::path& root) {
  const fs::path integration = root / "data/arrow-ipc-stream/integration";
  std::vector<Case> cases;
  for (const fs::path& directory : list_directory(integration)) {
    for (const fs::path& file : list_directory(directory)) {
      const fs::path expected_file = fs::path(file).replace_extension(".json.gz");
      if (file.extension() != ".stream" || !fs::exists(expected_file)) {
        continue;
      }
      const Json document = Json::parse(read_gzip_file(expected_file));
      ArrowTable table(document);
      Case& added = cases.emplace_back(Case{.id = file.lexically_relative(integration),
                                            .versions = {"ipc-stream"},
                                            .input = read_file(file),
                                            .decoded = table.rows()});
      added.may_reject = table.outdated();
    }
  }
  return cases;
}

}  // namespace serbench
