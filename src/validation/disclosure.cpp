#include "validation/disclosure.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace serbench {
namespace {

std::string make_alias(std::string_view prefix, std::size_t index, std::string_view name) {
  return fmt::format("{}{}_len{}", prefix, index + 1, name.size());
}

std::string get_field_alias(const Type& record, const std::string& name) {
  const auto field = std::ranges::find(record.members, name, &Member::name);
  return make_alias("field", static_cast<std::size_t>(field - record.members.begin()), name);
}

// Copies only numbers and flags, so a text member that is added to Type stays out of the result.
Type anonymize_node(const Type& type) {
  Type anonymous{.kind = type.kind,
                 .shape = type.shape,
                 .generator = {.size = type.generator.size, .chance = type.generator.chance}};
  for (const std::string& symbol : type.symbols) {
    anonymous.symbols.push_back(make_alias("symbol", anonymous.symbols.size(), symbol));
  }
  for (const Member& member : type.members) {
    anonymous.members.push_back({.name = make_alias("field", anonymous.members.size(), member.name),
                                 .type = anonymize_node(member.type),
                                 .omittable = member.omittable,
                                 .chance_absent = member.chance_absent});
  }
  return anonymous;
}

// Appends `step` to `path` and returns the type that it leads to, or null if `type` lacks it.
const Type* append_step(const Type& type, const Value& step, bool use_aliases, std::string& path) {
  using enum TypeKind;
  const bool indexed = step.is<std::int64_t>();
  if (type.kind == kNullable || type.kind == kUnion) {
    for (const Member& alternative : type.members) {
      if (const Type* next = append_step(alternative.type, step, use_aliases, path)) {
        return next;
      }
    }
  } else if (indexed && (type.kind == kList || type.kind == kArray || type.kind == kTuple)) {
    const std::size_t member = type.kind == kTuple ? step.count() : 0;
    path += fmt::format("[{}]", step.count());
    return &type.members.at(member).type;
  } else if (!indexed && type.kind == kMap) {
    path += ".*";
    return &type.element();
  } else if (!indexed && type.kind == kRecord) {
    const auto field = std::ranges::find(type.members, step.text(), &Member::name);
    if (field != type.members.end()) {
      path += "." + (use_aliases ? get_field_alias(type, field->name) : field->name);
      return &field->type;
    }
  }
  return nullptr;
}

}  // namespace

DataType anonymize_type(const DataType& type) {
  DataType anonymous{
      .counts = type.counts, .root = anonymize_node(type.root), .tabular = type.tabular};
  for (const std::string& column : type.part.columns) {
    anonymous.part.columns.push_back(get_field_alias(type.root, column));
  }
  return anonymous;
}

std::string get_storable_field_name(const BuiltRow& row, const std::string& name) {
  return row.private_data ? get_field_alias(row.type->root, name) : name;
}

std::string format_schema_path(const Difference& difference, const BuiltRow& row, bool batch) {
  const Type items{.kind = TypeKind::kList, .members = {{.type = row.type->root}}};
  const Type frame{.kind = TypeKind::kRecord,
                   .members = {{.name = std::string(kBatchField), .type = items}}};
  const Type* type = batch ? &frame : &row.type->root;
  std::string path = "$";
  for (auto step = difference.steps.begin(); step != difference.steps.end() && type != nullptr;
       ++step) {
    type = append_step(*type, *step, row.build->private_names && type != &frame, path);
  }
  return path;
}

}  // namespace serbench
