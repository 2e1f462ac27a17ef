#include "build/templates/proto_context.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/hash.hpp"

namespace serbench {
namespace {

constexpr const char* kBatchPackage = "serbench_batch";

// For a file that serbench generates: `package`.proto, whose outer Java class is `java_class`.
Json make_declaration(const std::string& package, std::string_view java_class,
                      const std::string& name) {
  return {{"full_name", package + "." + name},
          {"name", name},
          {"path", Json::array({name})},
          {"package", package},
          {"file", package + ".proto"},
          {"stem", package},
          {"cpp", fmt::format("::{}::{}", package, name)},
          {"java", fmt::format("{}.{}.{}", package, java_class, name)}};
}

Json make_file_entry(const std::string& package, const Json& imports) {
  return {{"name", package + ".proto"},
          {"stem", package},
          {"package", package},
          {"imports", imports},
          {"syntax", "proto3"}};
}

Json& find_by_key(Json& items, const char* key, const Json& value) {
  return *std::ranges::find_if(items, [&](const Json& item) { return item.at(key) == value; });
}

void add_generated_declarations(Json& context) {
  const auto declare = [](const Json& named) {
    return make_declaration("schema", "Schema", named.at("name"));
  };
  for (Json& enumeration : context.at("enums")) {
    enumeration["proto"] = declare(enumeration);
    for (Json& symbol : enumeration.at("symbols")) {
      symbol["proto_name"] =
          enumeration.at("name").get<std::string>() + "_" + symbol.at("ident").get<std::string>();
    }
  }
  for (Json& message : context.at("messages")) {
    message["proto"] = declare(message);
    for (Json& field : message.at("fields")) {
      Json& proto = field.at("proto");
      const bool is_message = proto.at("type") == "message";
      const bool presence =
          field.at("shape") == "optional" || (field.at("shape") == "single" && is_message);
      proto.update({{"name", field.at("ident")},
                    {"json_name", field.at("camel")},
                    {"oneof", message.at("kind") == "union" ? "held" : ""},
                    {"presence", presence}});
      if (is_message || proto.at("type") == "enum") {
        proto["declaration"] = declare(field.at("element"));
      }
    }
  }
}

Json get_declaration(const Json& description, const Json& full_name) {
  const auto& name = full_name.get_ref<const std::string&>();
  const bool is_message = description.at("messages").contains(name);
  Json declaration = description.at(is_message ? "messages" : "enums").at(name);
  declaration.erase(is_message ? "fields" : "symbols");
  return declaration;
}

Json list_declared_fields(const Json& description, const std::string& full_name) {
  Json fields = description.at("messages").at(full_name).at("fields");
  for (Json& field : fields) {
    if (!field.at("type_name").get_ref<const std::string&>().empty()) {
      field["declaration"] = get_declaration(description, field.at("type_name"));
    }
  }
  return fields;
}

// Recurses into the messages that `message` holds. `declared_fields` may have more fields than it.
void add_user_declarations(Json& context, const Json& description, Json& message,
                           Json declared_fields) {
  for (Json& field : message.at("fields")) {
    Json& proto = field.at("proto");
    Json& declared = find_by_key(declared_fields, "number", proto.at("number"));
    declared.erase("key");
    proto.update(declared);
    const Json& element = field.at("element");
    if (element.at("kind") == "message") {
      Json& child = find_by_key(context.at("messages"), "name", element.at("name"));
      child["proto"] = proto.at("declaration");
      add_user_declarations(context, description, child,
                            list_declared_fields(description, proto.at("type_name")));
    } else if (element.at("kind") == "enum") {
      Json& enumeration = find_by_key(context.at("enums"), "name", element.at("name"));
      enumeration["proto"] = proto.at("declaration");
      for (Json& symbol : enumeration.at("symbols")) {
        symbol["proto_name"] = symbol.at("name");
      }
    }
  }
}

void add_user_roots(Json& context, const Json& description) {
  const Json full_name = context.at("own_schema").at("message");
  const Json declaration = get_declaration(description, full_name);
  for (const Json& root : context.at("roots")) {
    Json& message = find_by_key(context.at("messages"), "name", root.at("name"));
    if (root.at("batch") == false) {
      message["proto"] = declaration;
      add_user_declarations(context, description, message,
                            list_declared_fields(description, full_name));
      continue;
    }
    message["proto"] = make_declaration(kBatchPackage, "SerbenchBatch", "Batch");
    Json& items = message.at("fields").front();
    items.at("proto").update({{"name", items.at("ident")},
                              {"json_name", items.at("camel")},
                              {"java", items.at("pascal")},
                              {"oneof", ""},
                              {"presence", false},
                              {"declaration", declaration}});
  }
  context["proto"]["files"].push_back(
      make_file_entry(kBatchPackage, Json::array({declaration.at("file")})));
}

void add_case_messages(Json& proto, const Json& description) {
  for (const Json& full_name : description.at("roots")) {
    proto["roots"].push_back(get_declaration(description, full_name));
  }
  for (Json message : description.at("messages")) {
    message["fields"] = list_declared_fields(description, message.at("full_name"));
    proto["messages"].push_back(std::move(message));
  }
  for (const Json& enumeration : description.at("enums")) {
    proto["enums"].push_back(enumeration);
  }
}

}  // namespace

void add_proto_context(Json& context, const Json& description) {
  Json& proto = context["proto"];
  for (const char* key : {"files", "roots", "messages", "enums"}) {
    proto[key] = Json::array();
  }
  if (description.is_null()) {
    proto["files"].push_back(make_file_entry("schema", Json::array()));
    add_generated_declarations(context);
  } else {
    for (Json file : description.at("files")) {
      file["hash"] = fingerprint(file.value("text", ""));
      file.erase("text");
      proto["files"].push_back(std::move(file));
    }
    if (context.contains("own_schema")) {
      add_user_roots(context, description);
    } else {
      add_case_messages(proto, description);
    }
  }
  for (Json& root : context.at("roots")) {
    root["proto"] = find_by_key(context.at("messages"), "name", root.at("name")).at("proto");
  }
}

std::map<std::string, std::string> make_proto_inputs(const Json& context, const Json& description) {
  std::map<std::string, std::string> inputs;
  std::string& arguments = inputs["protos.txt"] = description.is_null() ? "-I.\n" : "-Iown\n";
  for (const Json& file : context.at("proto").at("files")) {
    arguments += file.at("name").get<std::string>() + "\n";
  }
  if (context.contains("own_schema")) {
    const Json& schema = context.at("own_schema");
    // A file for the full runtime cannot import one for the lite runtime.
    inputs[fmt::format("own/{}.proto", kBatchPackage)] = fmt::format(
        "syntax = \"proto3\";\npackage {};\nimport \"{}\";\n{}"
        "message Batch {{ repeated .{} f1_items = 1; }}\n",
        kBatchPackage, schema.at("message_file").get<std::string>(),
        schema.at("lite") == true ? "option optimize_for = LITE_RUNTIME;\n" : "",
        schema.at("message").get<std::string>());
  } else if (!description.is_null()) {
    for (const Json& file : description.at("files")) {
      inputs["own/" + file.at("name").get<std::string>()] = file.at("text");
    }
  }
  return inputs;
}

}  // namespace serbench
