#include "build/templates/avro_schema.hpp"

#include <map>
#include <set>

namespace serbench {
namespace {

class AvroSchema {
 public:
  void add_enum(const Json& type) {
    Json symbols = Json::array();
    for (const Json& symbol : type.at("symbols")) {
      symbols.push_back(symbol.at("ident"));
    }
    named_.push_back({{"type", "enum"}, {"name", type.at("name")}, {"symbols", symbols}});
  }

  void add_message(const Json& message) {
    const std::string name = message.at("name");
    const Json& fields = message.at("fields");
    if (message.at("kind") == "wrapper") {
      unnamed_[name] = convert_field(fields.front());
    } else if (message.at("kind") == "union") {
      for (const Json& field : fields) {
        unnamed_[name].push_back(convert_element(field.at("element")));
      }
    } else {
      Json listed = Json::array();
      for (const Json& field : fields) {
        listed.push_back({{"name", field.at("ident")}, {"type", convert_field(field)}});
      }
      add_record(name, std::move(listed));
    }
  }

  Json take() { return std::move(named_); }

 private:
  void add_record(const std::string& name, Json fields) {
    if (records_.insert(name).second) {
      named_.push_back({{"type", "record"}, {"name", name}, {"fields", std::move(fields)}});
    }
  }

  Json convert_element(const Json& element) const {
    static const std::map<std::string, std::string> primitives{
        {"bool", "boolean"}, {"i32", "int"},        {"i64", "long"},
        {"u64", "long"},     {"timestamp", "long"}, {"f32", "float"},
        {"f64", "double"},   {"string", "string"},  {"bytes", "bytes"}};
    const std::string name = element.at("name");
    if (primitives.contains(element.at("kind"))) {
      return primitives.at(element.at("kind"));
    }
    return unnamed_.contains(name) ? unnamed_.at(name) : Json(name);
  }

  Json convert_field(const Json& field) {
    Json held = convert_element(field.at("element"));
    if (field.at("shape") == "list") {
      return {{"type", "array"}, {"items", held}};
    }
    if (field.at("shape") == "map") {
      return {{"type", "map"}, {"values", held}};
    }
    if (field.at("shape") == "single") {
      return held;
    }
    // A union cannot hold a union, so what may be both absent and null has a record between.
    if (held.is_array() && held.front() == "null") {
      const std::string name = field.at("element").at("name");
      add_record(name, Json::array({{{"name", "value"}, {"type", held}}}));
      held = name;
    }
    Json branches = held.is_array() ? held : Json::array({held});
    branches.insert(branches.begin(), "null");
    return branches;
  }

  Json named_ = Json::array();
  std::set<std::string> records_;
  std::map<std::string, Json> unnamed_;
};

// Replaces the first reference to each of `undefined` by its definition, and removes it from there.
void inline_definitions(Json& schema, std::map<std::string, Json>& undefined) {
  if (schema.is_string()) {
    if (auto definition = undefined.extract(schema.get<std::string>())) {
      schema = std::move(definition.mapped());
    }
  }
  if (schema.is_array()) {
    for (Json& item : schema) {
      inline_definitions(item, undefined);
    }
  }
  for (const char* key : {"type", "items", "values", "fields"}) {
    if (schema.contains(key)) {
      inline_definitions(schema.at(key), undefined);
    }
  }
}

}  // namespace

Json make_inline_avro_schema(const Json& named_types, const std::string& name) {
  std::map<std::string, Json> undefined;
  for (const Json& type : named_types) {
    undefined.emplace(type.at("name"), type);
  }
  Json schema = name;
  inline_definitions(schema, undefined);
  return schema;
}

Json avro_schema(const Json& context) {
  AvroSchema schema;
  for (const Json& type : context.at("enums")) {
    schema.add_enum(type);
  }
  for (const Json& message : context.at("messages")) {
    schema.add_message(message);
  }
  return schema.take();
}

}  // namespace serbench
