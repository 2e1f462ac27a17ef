#include "proto_reader/describe.hpp"

#include <google/protobuf/compiler/cpp/names.h>
#include <google/protobuf/compiler/java/names.h>
#include <google/protobuf/descriptor.pb.h>

#include <filesystem>
#include <set>

namespace serbench {
namespace {

namespace pb = google::protobuf;

Value describe_field(const pb::FieldDescriptor& field) {
  const pb::FieldDescriptor& held = field.is_map() ? *field.message_type()->map_value() : field;
  std::string_view held_name;
  if (held.message_type() != nullptr) {
    held_name = held.message_type()->full_name();
  } else if (held.enum_type() != nullptr) {
    held_name = held.enum_type()->full_name();
  }
  const pb::OneofDescriptor* oneof = field.real_containing_oneof();
  return Value::Map{{"name", field.name()},
                    {"number", field.number()},
                    {"type", held.type_name()},
                    {"type_name", held_name},
                    {"key", field.is_map() ? field.message_type()->map_key()->type_name() : ""},
                    {"repeated", field.is_repeated()},
                    {"unpacked", field.is_packable() && !field.is_packed()},
                    {"required", field.is_required()},
                    {"presence", field.has_presence()},
                    {"oneof", oneof == nullptr ? "" : oneof->name()},
                    {"json_name", field.json_name()},
                    {"java", pb::compiler::java::CapitalizedFieldName(&field)},
                    {"accessor", pb::compiler::cpp::FieldName(&field)}};
}

std::string get_stem(const pb::FileDescriptor& file) {
  return std::filesystem::path(file.name()).replace_extension();
}

Value describe_file(const pb::FileDescriptor& file, const std::string& disk_path) {
  pb::FileDescriptorProto heading;
  file.CopyHeadingTo(&heading);
  Value::List imports;
  for (int index = 0; index < file.dependency_count(); ++index) {
    imports.emplace_back(file.dependency(index)->name());
  }
  return Value::Map{{"name", file.name()},
                    {"stem", get_stem(file)},
                    {"path", disk_path},
                    {"package", file.package()},
                    {"imports", std::move(imports)},
                    {"syntax", heading.has_syntax() ? heading.syntax() : "proto2"}};
}

// The names of a message or an enum.
Value::Map describe_declaration(const auto& type) {
  Value::List path(1, type.name());
  for (const auto* outer = type.containing_type(); outer != nullptr;
       outer = outer->containing_type()) {
    path.emplace(path.begin(), outer->name());
  }
  return {{"full_name", type.full_name()},
          {"name", type.name()},
          {"path", std::move(path)},
          {"package", type.file()->package()},
          {"file", type.file()->name()},
          {"stem", get_stem(*type.file())},
          {"cpp", pb::compiler::cpp::QualifiedClassName(&type)},
          {"java", pb::compiler::java::QualifiedClassName(&type)}};
}

struct Description {
  void add_file(const pb::FileDescriptor& file, const PathOf& path_of) {
    if (!seen.insert(&file).second) {
      return;
    }
    for (int index = 0; index < file.dependency_count(); ++index) {
      add_file(*file.dependency(index), path_of);
    }
    // What is imported for its options alone is needed by protoc, but by no generated code.
    for (int index = 0; index < file.option_dependency_count(); ++index) {
      if (const auto* other = file.pool()->FindFileByName(file.option_dependency_name(index))) {
        add_file(*other, path_of);
      }
    }
    if (const std::string path = path_of(file.name()); !path.starts_with(kBundledDirectory)) {
      files.push_back(describe_file(file, path));
    }
    for (int index = 0; index < file.message_type_count(); ++index) {
      add_message(*file.message_type(index));
    }
    add_enums(file);
  }

  void add_message(const pb::Descriptor& message) {
    if (message.options().map_entry()) {
      return;
    }
    Value::List fields;
    for (int index = 0; index < message.field_count(); ++index) {
      fields.push_back(describe_field(*message.field(index)));
    }
    const bool lite = message.file()->options().optimize_for() == pb::FileOptions::LITE_RUNTIME;
    Value::Map declaration = describe_declaration(message);
    declaration.emplace_back("lite", lite);
    declaration.emplace_back("fields", std::move(fields));
    messages.emplace_back(message.full_name(), std::move(declaration));
    for (int index = 0; index < message.nested_type_count(); ++index) {
      add_message(*message.nested_type(index));
    }
    add_enums(message);
  }

  void add_enums(const auto& scope) {
    for (int index = 0; index < scope.enum_type_count(); ++index) {
      const pb::EnumDescriptor& type = *scope.enum_type(index);
      Value::List symbols;
      for (int symbol = 0; symbol < type.value_count(); ++symbol) {
        symbols.emplace_back(Value::Map{{"name", type.value(symbol)->name()},
                                        {"number", type.value(symbol)->number()}});
      }
      Value::Map declaration = describe_declaration(type);
      declaration.emplace_back("symbols", std::move(symbols));
      enums.emplace_back(type.full_name(), std::move(declaration));
    }
  }

  std::set<const pb::FileDescriptor*> seen;
  Value::List files;
  Value::Map messages;
  Value::Map enums;
};

}  // namespace

Value describe(const pb::FileDescriptor& file, const PathOf& path_of) {
  Description all;
  all.add_file(file, path_of);
  return Value::Map{{"files", std::move(all.files)},
                    {"messages", std::move(all.messages)},
                    {"enums", std::move(all.enums)}};
}

}  // namespace serbench
