#include "compliance/proto_codec.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "compliance/proto_wire.hpp"
#include "serbench/wire.hpp"
#include "support/error.hpp"

namespace serbench {
namespace {

// One field of a message's description. For a map, `type` is that of its values.
struct ProtoFieldInfo {
  std::string name;
  std::uint64_t number = 0;
  std::string type;
  std::string type_name;
  std::string key;
  std::string oneof;
  bool repeated = false;
  bool unpacked = false;
  bool presence = false;

  bool is_message() const { return type == "message" || type == "group"; }

  WireType get_wire_type() const {
    if (!key.empty() || type == "message" || type == "string" || type == "bytes") {
      return WireType::kLen;
    }
    if (type == "float" || type.ends_with("fixed32")) {
      return WireType::kI32;
    }
    if (type == "double" || type.ends_with("fixed64")) {
      return WireType::kI64;
    }
    return type == "group" ? WireType::kStartGroup : WireType::kVarint;
  }

  bool is_packable() const {
    return repeated && get_wire_type() != WireType::kLen && type != "group";
  }

  // The two fields of a map's entry message.
  std::vector<ProtoFieldInfo> list_entry_fields() const {
    return {{.name = "key", .number = 1, .type = key},
            {.name = "value", .number = 2, .type = type, .type_name = type_name}};
  }
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ProtoFieldInfo, name, number, type, type_name, key,
                                                oneof, repeated, unpacked, presence)

std::vector<ProtoFieldInfo> list_proto_fields(const Json& messages, const std::string& message) {
  return messages.at(message).at("fields");
}

void put_scalar(const ProtoFieldInfo& field, const Value& value, std::string& output) {
  std::uint64_t bits = 0;
  if (field.type == "float" || field.type == "double") {
    const double real =
        value.is<double>() ? value.as<double>() : static_cast<double>(value.as<std::int64_t>());
    bits = field.type == "float" ? std::bit_cast<std::uint32_t>(static_cast<float>(real))
                                 : std::bit_cast<std::uint64_t>(real);
  } else if (field.type == "bool") {
    bits = value.as<bool>() ? 1 : 0;
  } else {
    bits = value.is<std::uint64_t>() ? value.as<std::uint64_t>()
                                     : static_cast<std::uint64_t>(value.as<std::int64_t>());
  }
  if (field.get_wire_type() == WireType::kVarint) {
    put_varint(field.type.starts_with("sint") ? (bits << 1U) ^ (0 - (bits >> 63U)) : bits, output);
  } else {
    const auto little_endian = std::bit_cast<std::array<char, sizeof bits>>(bits);
    output.append(little_endian.data(), field.get_wire_type() == WireType::kI32 ? 4 : 8);
  }
}

// Writes a single field, or one item of a repeated one.
void put_item(const Json& messages, const ProtoFieldInfo& field, const Value& value,
              std::string& output) {
  std::string body;
  if (field.is_message()) {
    body = encode_proto(messages, field.type_name, value);
  } else if (field.get_wire_type() == WireType::kLen) {
    body = value.is<Value::Blob>() ? value.as<Value::Blob>().data : value.text();
  } else {
    put_scalar(field, value, body);
  }
  put_record(field.number, field.get_wire_type(), body, output);
}

void put_field(const Json& messages, const ProtoFieldInfo& field, const Value& value,
               std::string& output) {
  if (!field.key.empty()) {
    const std::vector<ProtoFieldInfo> entry_fields = field.list_entry_fields();
    for (const auto& [key, item] : value.as<Value::Map>()) {
      std::string entry;
      put_item(messages, entry_fields.front(), key, entry);
      put_item(messages, entry_fields.back(), item, entry);
      put_record(field.number, WireType::kLen, entry, output);
    }
  } else if (field.is_packable() && !field.unpacked) {
    std::string packed;
    for (const Value& item : value.as<Value::List>()) {
      put_scalar(field, item, packed);
    }
    put_record(field.number, WireType::kLen, packed, output);
  } else {
    for (const Value& item : field.repeated ? value.as<Value::List>() : Value::List(1, value)) {
      put_item(messages, field, item, output);
    }
  }
}

Value convert_scalar(const std::string& type, const WireRecord& record) {
  const std::uint64_t bits = record.bits;
  const auto low_bits = static_cast<std::uint32_t>(bits);
  if (type == "string" || type == "bytes") {
    return type == "string" ? Value(record.body) : Value(Value::Blob{std::string(record.body)});
  }
  if (type == "float" || type == "double") {
    return type == "float" ? std::bit_cast<float>(low_bits) : std::bit_cast<double>(bits);
  }
  if (type == "bool") {
    return bits != 0;
  }
  const bool is_64_bit = type.ends_with("64");
  std::uint64_t number = is_64_bit ? bits : low_bits;
  if (type.starts_with("uint") || type.starts_with("fixed")) {
    return number;
  }
  if (type.starts_with("sint")) {
    number = (number >> 1U) ^ (0 - (number & 1U));
  }
  return is_64_bit ? static_cast<std::int64_t>(number) : static_cast<std::int32_t>(number);
}

// Returns the occurrences of each field by its number, with packed fields expanded. A member of a
// oneof discards the earlier occurrences of the other members.
std::map<std::uint64_t, std::vector<WireRecord>> group_records(
    std::span<const ProtoFieldInfo> fields, std::string_view input, int depth) {
  std::map<std::uint64_t, std::vector<WireRecord>> records;
  for (WireRecord record; !input.empty();) {
    take_record(input, record, depth);
    const auto field = std::ranges::find(fields, record.field_number, &ProtoFieldInfo::number);
    if (field == fields.end()) {
      continue;
    }
    if (record.wire_type == field->get_wire_type()) {
      for (const ProtoFieldInfo& other : fields) {
        if (!other.oneof.empty() && other.oneof == field->oneof && other.number != field->number) {
          records.erase(other.number);
        }
      }
      records[field->number].push_back(record);
    } else if (field->is_packable() && record.wire_type == WireType::kLen) {
      while (!record.body.empty()) {
        records[field->number].push_back({.bits = take_bits(record.body, field->get_wire_type())});
      }
    }
  }
  return records;
}

Value decode_message(const Json& messages, const std::string& message, std::string_view input,
                     int depth);

// The last scalar wins, and messages merge. With no record, the result is the default value.
Value decode_item(const Json& messages, const ProtoFieldInfo& field,
                  std::span<const WireRecord> records, int depth) {
  if (!field.is_message()) {
    return convert_scalar(field.type, records.empty() ? WireRecord() : records.back());
  }
  std::string merged;
  for (const WireRecord& record : records) {
    merged += record.body;
  }
  return decode_message(messages, field.type_name, merged, depth + 1);
}

Value decode_map(const Json& messages, const ProtoFieldInfo& field,
                 std::span<const WireRecord> records, int depth) {
  const std::vector<ProtoFieldInfo> entry_fields = field.list_entry_fields();
  Value::Map entries;
  for (const WireRecord& record : records) {
    auto entry = group_records(entry_fields, record.body, depth);
    Value key = decode_item(messages, entry_fields.front(), entry[1], depth);
    std::erase_if(entries, [encoded_key = wire::encode(key)](const auto& earlier) {
      return wire::encode(earlier.first) == encoded_key;
    });
    entries.emplace_back(std::move(key),
                         decode_item(messages, entry_fields.back(), entry[2], depth));
  }
  return entries;
}

Value decode_message(const Json& messages, const std::string& message, std::string_view input,
                     int depth) {
  const std::vector<ProtoFieldInfo> fields = list_proto_fields(messages, message);
  Value::Map present;
  for (const auto& [number, records] : group_records(fields, input, depth)) {
    const ProtoFieldInfo& field = *std::ranges::find(fields, number, &ProtoFieldInfo::number);
    if (!field.key.empty()) {
      present.emplace_back(field.name, decode_map(messages, field, records, depth));
    } else if (field.repeated) {
      Value::List items;
      for (const WireRecord& record : records) {
        items.push_back(decode_item(messages, field, {&record, 1}, depth));
      }
      present.emplace_back(field.name, std::move(items));
    } else if (field.presence || records.back().bits != 0 || !records.back().body.empty()) {
      present.emplace_back(field.name, decode_item(messages, field, records, depth));
    }
  }
  return present;
}

void collect_features(const Json& messages, std::span<const ProtoFieldInfo> fields,
                      std::string_view input, int depth, std::set<std::string>& features) {
  while (!input.empty()) {
    WireRecord record;
    try {
      take_record(input, record, depth);
    } catch (const InputError&) {
      // The tag of the malformed field still counts.
      input = {};
    }
    const auto field = std::ranges::find(fields, record.field_number, &ProtoFieldInfo::number);
    if (field == fields.end()) {
      continue;
    }
    if (field->type == "group") {
      features.insert("proto_groups");
    }
    if (field->number > UINT16_MAX) {
      features.insert("proto_large_numbers");
    }
    if (!field->key.empty() || field->is_message()) {
      collect_features(messages,
                       field->key.empty() ? list_proto_fields(messages, field->type_name)
                                          : field->list_entry_fields(),
                       record.body, depth + 1, features);
    } else if (field->type == "string" && record.body.contains('\0')) {
      features.insert(field->name == "key" ? "nul_in_key" : "nul_in_text");
    }
  }
}

}  // namespace

std::string encode_proto(const Json& messages, const std::string& message, const Value& value) {
  const std::vector<ProtoFieldInfo> fields = list_proto_fields(messages, message);
  std::string output;
  try {
    for (const auto& [name, member] : value.as<Value::Map>()) {
      const auto field = std::ranges::find(fields, name.text(), &ProtoFieldInfo::name);
      if (field == fields.end()) {
        throw InputError("the case's value has a field '{}', but {} does not", name.text(),
                         message);
      }
      put_field(messages, *field, member, output);
    }
  } catch (const std::bad_variant_access&) {
    throw InputError("the case's value {} does not fit {}", dump(convert_to_json(value)), message);
  }
  return output;
}

Value decode_proto(const Json& messages, const std::string& message, std::string_view bytes) {
  return decode_message(messages, message, bytes, 0);
}

std::set<std::string> list_proto_features(const Json& messages, const std::string& message,
                                          std::string_view bytes) {
  std::set<std::string> features;
  collect_features(messages, list_proto_fields(messages, message), bytes, 0, features);
  return features;
}

}  // namespace serbench
