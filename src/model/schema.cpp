#include "model/schema.hpp"

#include <utility>

namespace serbench {
namespace {

void add_proto_features(const Type& type, std::set<std::string>& features) {
  const auto add = [&](bool applies, const char* feature) {
    if (applies) {
      features.insert(feature);
    }
  };
  add(!type.proto_key.empty(), "proto_keys");
  for (std::size_t index = 0; index < type.proto_numbers.size(); ++index) {
    add(std::cmp_not_equal(type.proto_numbers[index], index), "proto_enum_numbers");
  }
  std::size_t field_number = 0;
  for (const Member& member : type.members) {
    if (const std::optional<ProtoField>& field = member.proto) {
      const bool has_other_encoding = field->type.contains("sint") || field->type.contains("fixed");
      add(field->number != ++field_number || field->unpacked || has_other_encoding, "proto_layout");
      add(field->number > UINT16_MAX, "proto_large_numbers");
      add(field->type == "fixed32", "proto_fixed32");
      add(field->type == "group", "proto_groups");
      add(field->required, "proto_required");
    }
  }
}

}  // namespace

const Type& Type::element() const { return members.front().type; }

const std::vector<std::string>& kind_names() {
  static const std::vector<std::string> names{"bool",   "i32",       "i64",    "u64",     "f32",
                                              "f64",    "timestamp", "string", "bytes",   "enum",
                                              "record", "tuple",     "union",  "shared",  "link",
                                              "list",   "array",     "map",    "nullable"};
  return names;
}

const std::string& kind_name(TypeKind kind) { return kind_names().at(std::to_underlying(kind)); }

bool is_number(TypeKind kind) { return kind >= TypeKind::kI32 && kind <= TypeKind::kTimestamp; }

bool is_container(TypeKind kind) { return kind >= TypeKind::kList; }

std::set<std::string> collect_features(const Type& type) {
  std::set<std::string> features{kind_name(type.kind)};
  if (type.kind == TypeKind::kRecord && type.members.empty()) {
    features.insert("empty_record");
  }
  add_proto_features(type, features);
  const bool holds_directly = type.kind == TypeKind::kRecord || type.kind == TypeKind::kTuple;
  for (const Member& member : type.members) {
    if (member.omittable) {
      features.insert("absent");
    }
    if ((member.omittable || !holds_directly) && is_container(member.type.kind)) {
      features.insert("nested");
    }
    features.merge(collect_features(member.type));
  }
  return features;
}

std::set<std::string> collect_features(const DataType& type) {
  std::set<std::string> features = collect_features(type.root);
  if (type.part.is_unbatched()) {
    features.insert(type.part.window ? "window" : "view");
  }
  return features;
}

const std::vector<std::string>& feature_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all = kind_names();
    all.insert(all.end(), {"absent", "nested", "empty_record", "window", "view"});
    all.insert(all.end(), {"proto_enum_numbers", "proto_fixed32", "proto_groups", "proto_keys",
                           "proto_large_numbers", "proto_layout", "proto_required"});
    // These depend on the values of a user's data, not on its type.
    all.insert(all.end(), {"list_at_top", "not_finite", "nul_in_key", "nul_in_text"});
    return all;
  }();
  return names;
}

std::string root_name(std::string_view type, bool batch) {
  return std::string(type) + (batch ? "[]" : "");
}

}  // namespace serbench
