#include "input/proto/proto_records.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim_all.hpp>
#include <cstdlib>

#include "input/annotated_scalar.hpp"
#include "input/proto/proto_type.hpp"
#include "support/error.hpp"

namespace serbench::input {
namespace {

// Unlike json_of, it escapes no key.
Json make_proto_json(const Value& value) {
  if (value.is<Value::Map>()) {
    Json object = Json::object();
    for (const auto& [key, member] : value.as<Value::Map>()) {
      object[key.text()] = make_proto_json(member);
    }
    return object;
  }
  if (value.is<Value::List>()) {
    Json array = Json::array();
    for (const Value& item : value.as<Value::List>()) {
      array.push_back(make_proto_json(item));
    }
    return array;
  }
  if (value.is<Value::BigInt>()) {
    return std::strtod(value.as<Value::BigInt>().digits.c_str(), nullptr);
  }
  return convert_to_json(strip_annotation(value));
}

// libprotobuf pads its messages at random, and places them in a text that the user never saw.
std::string remove_offset(const std::string& error) {
  std::string cause = boost::trim_all_copy(error);
  const std::size_t near = cause.find(", near ");
  const std::size_t end = cause.find("): ", near);
  return end == std::string::npos ? cause : cause.erase(near, end + 1 - near);
}

Value get_default_value(const Type& type) {
  using enum TypeKind;
  switch (type.kind) {
    case kBool:
      return false;
    case kString:
      return "";
    case kBytes:
      return Value::Blob();
    case kList:
      return Value::List();
    case kMap:
      return Value::Map();
    default:
      return 0;
  }
}

// From a message as libprotobuf lists it: defaults are filled in, and enums and keys become text.
void expand_value(Value& value, const Type& type, const std::string& location) {
  if (type.kind == TypeKind::kEnum) {
    const auto found = std::ranges::find(type.proto_numbers, value.as<std::int64_t>());
    value = type.symbols.at(found - type.proto_numbers.begin());
  } else if (type.kind == TypeKind::kList) {
    for (Value& item : value.as<Value::List>()) {
      expand_value(item, type.element(), location);
    }
  } else if (type.kind == TypeKind::kMap) {
    for (auto& [key, held] : value.as<Value::Map>()) {
      if (!key.is<std::string>()) {
        key = dump(convert_to_json(key));
      }
      expand_value(held, type.element(), location);
    }
  } else if (type.kind == TypeKind::kRecord) {
    auto& present = value.as<Value::Map>();
    for (const auto& member : present) {
      if (member.first.text().starts_with('[')) {
        throw InputError("{}: {} is an extension, and those are not supported", location,
                         member.first.text());
      }
    }
    Value::Map fields;
    // Both are in the order of their numbers.
    auto next = present.begin();
    for (const Member& field : type.members) {
      if (next != present.end() && next->first.text() == field.name) {
        fields.push_back(std::move(*next++));
      } else if (!field.omittable) {
        fields.emplace_back(field.name, get_default_value(field.type));
      } else {
        continue;
      }
      expand_value(fields.back().second, field.type, location);
    }
    present = std::move(fields);
  }
}

}  // namespace

DataType parse_proto_records(const ProtoOptions& options, const Sample& sample,
                             std::vector<Record>& records, std::vector<Note>& notes) {
  const ProtoFile file(options);
  Value::List texts;
  for (Record& record : records) {
    texts.emplace_back(dump(make_proto_json(std::exchange(record.value, {}))));
  }
  auto [messages, error] = file.parse(std::move(texts));
  if (!error.empty()) {
    throw InputError("{}: {}", sample.locate(records.at(messages.size())), remove_offset(error));
  }
  DataType type = type_of_proto(file, messages, notes);
  for (std::size_t index = 0; index < records.size(); ++index) {
    records[index].value = std::move(messages[index]);
    expand_value(records[index].value, type.root, sample.locate(records[index]));
  }
  return type;
}

}  // namespace serbench::input
