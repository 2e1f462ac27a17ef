#include "build/templates/context.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "build/templates/identifiers.hpp"
#include "build/templates/shape.hpp"
#include "support/hash.hpp"
#include "support/names.hpp"

namespace serbench {
namespace {

const char* get_scalar_cpp_type(TypeKind kind) {
  using enum TypeKind;
  switch (kind) {
    case kBool:
      return "bool";
    case kI32:
      return "std::int32_t";
    case kU64:
      return "std::uint64_t";
    case kF32:
      return "float";
    case kF64:
      return "double";
    case kString:
      return "std::string";
    case kBytes:
      return "serbench::ByteString";
    default:
      return "std::int64_t";
  }
}

// How protobuf writes a field that no .proto file of a user's describes.
ProtoField make_default_proto_field(const Json& field) {
  static const std::map<std::string, std::string> keywords{
      {"i32", "int32"},  {"i64", "int64"}, {"timestamp", "int64"},
      {"u64", "uint64"}, {"f32", "float"}, {"f64", "double"}};
  const std::string kind = field.at("element").at("kind");
  return {.number = field.at("number"),
          .type = keywords.contains(kind) ? keywords.at(kind) : kind,
          .accessor = field.at("ident")};
}

Json make_proto_json(const ProtoField& field, const std::string& key = "") {
  return {{"number", field.number},     {"type", field.type},
          {"unpacked", field.unpacked}, {"required", field.required},
          {"accessor", field.accessor}, {"key", key.empty() ? "string" : key}};
}

Json make_proto_json(const ProtoSchema& schema) {
  Json files = Json::array();
  for (const auto& [name, text] : schema.files) {
    files.push_back({{"name", name}, {"stem", fs::path(name).replace_extension().string()}});
    files.back()["hash"] = fingerprint(text);
  }
  const Json message = Json::parse(schema.description).at("messages").at(schema.message);
  return {{"files", files},
          {"message", schema.message},
          {"message_file", message.at("file")},
          {"cpp", message.at("cpp")},
          {"lite", message.at("lite")}};
}

const Json& get_name(const Json& message) { return message.at("name"); }

// Lowers types to what every IDL has: messages whose fields are single, optional, a list or a
// map, of scalars, enums or messages. Anything deeper gets a message to wrap it.
class Lowering {
 public:
  void add(const DataType& type) {
    structures_.clear();
    declared_ = type.proto.has_value();
    const Json instance = structure(type.root, unique("T" + pascal(type.name)));
    Json traits{{"graph", collect_features(type.root).contains(kind_name(TypeKind::kShared))}};
    if (!type.part.columns.empty() || type.part.view) {
      traits["part"] = part(messages_.back(), type.part);
    }
    add_root(type.name, instance, traits, false);
    if (std::ranges::any_of(type.counts, [](std::size_t n) { return n > 1; })) {
      const std::string name = unique(instance.at("name").get<std::string>() + "Batch");
      Json items = field(name, 0, kBatchField, container(TypeKind::kList, instance));
      const Json batch = message(name, "record", "types::" + name, Json::array({items}));
      if (traits.contains("part")) {
        items["cpp"] = container(TypeKind::kList, traits["part"]).at("cpp");
        traits["part"] = part({{"name", name}, {"fields", Json::array({items})}}, {});
      }
      add_root(type.name, batch, traits, true);
    }
  }

  Json take() {
    Json structs = Json::array();
    for (Json& message : messages_) {
      Json targets = Json::array({target(message)});
      if (message.contains("part")) {
        structs.push_back(message.at("part"));
        targets.push_back(target(message.at("part")));
      }
      if (message.at("kind") == "record" || message.at("kind") == "tuple") {
        structs.push_back(message);
      }
      message["read_into"] = std::move(targets);
    }
    return {{"roots", roots_}, {"enums", enums_}, {"messages", messages_}, {"structs", structs}};
  }

 private:
  static Json target(const Json& message) {
    Json numbers = Json::array();
    for (const Json& field : message.at("fields")) {
      numbers.push_back(field.at("number"));
    }
    return {{"cpp", message.at("cpp")}, {"fields", message.at("fields")}, {"numbers", numbers}};
  }

  // The root is the last message.
  void add_root(const std::string& type, Json root, const Json& traits, bool batch) {
    messages_.back().update(traits);
    root.update(traits);
    root["id"] = root_name(type, batch);
    root["batch"] = batch;
    roots_.push_back(std::move(root));
  }

  // The struct that a projection or a view is read into. It is no message of any IDL.
  Json part(const Json& whole, const Part& requested) {
    Json fields = Json::array();
    for (Json field : whole.at("fields")) {
      const std::string name = field.at("name");
      if (name == requested.view) {
        field["cpp"] =
            fmt::format("std::span<const {}>", field.at("element").at("cpp").get<std::string>());
      }
      if (requested.columns.empty() || std::ranges::contains(requested.columns, name)) {
        fields.push_back(std::move(field));
      }
    }
    const std::string name = unique(whole.at("name").get<std::string>() + "Part");
    return {{"name", name},
            {"kind", "part"},
            {"cpp", "types::" + name},
            {"view", requested.view.has_value()},
            {"fields", std::move(fields)}};
  }

  // The record is declared ahead, for the links inside it.
  Json shared(const Type& type, const std::string& name) {
    shared_.push_back(name);
    structure(type.element(), name);
    shared_.pop_back();
    messages_.back()["shared"] = true;
    return pointer("std::shared_ptr", type, name);
  }

  static Json pointer(std::string_view holder, const Type& type, const std::string& record) {
    return {{"kind", kind_name(type.kind)},
            {"name", record},
            {"cpp", fmt::format("{}<types::{}>", holder, record)}};
  }

  std::string unique(const std::string& requested) {
    constexpr std::size_t kMaxLength = 80;
    const std::string stem = requested.substr(0, kMaxLength);
    std::string name = stem;
    while (!taken_.insert(to_lower(name)).second) {
      name = stem + std::to_string(taken_.size() + ++clashes_);
    }
    return name;
  }

  static Json scalar(TypeKind kind) {
    return {{"kind", kind_name(kind)},
            {"name", pascal(kind_name(kind))},
            {"cpp", get_scalar_cpp_type(kind)}};
  }

  static Json container(TypeKind kind, Json held) {
    const bool is_map = kind == TypeKind::kMap;
    const bool is_optional = kind == TypeKind::kNullable;
    const char* shape = is_map ? "map" : "list";
    const char* opening = is_map ? "std::map<std::string, " : "std::vector<";
    std::string cpp = fmt::format("{}{}>", is_optional ? "std::optional<" : opening,
                                  held.at("cpp").get<std::string>());
    shape = is_optional ? "optional" : shape;
    std::string name = pascal(shape) + "Of" + held.at("name").get<std::string>();
    return {{"kind", "container"},
            {"shape", shape},
            {"name", std::move(name)},
            {"cpp", std::move(cpp)},
            {"held", std::move(held)}};
  }

  // A scalar, an enum, a message, or a container of any of the four.
  Json lower_type(const Type& type, const std::string& hint) {
    if (is_container(type.kind)) {
      return container(type.kind, lower_type(type.element(), hint));
    }
    switch (type.kind) {
      case TypeKind::kEnum:
        return enumeration(type, unique(hint));
      case TypeKind::kRecord:
      case TypeKind::kTuple:
        return reused_structure(type, unique(hint));
      case TypeKind::kUnion:
        return alternatives(type, unique(hint));
      case TypeKind::kShared:
        return shared(type, unique(hint));
      case TypeKind::kLink:
        return pointer("std::weak_ptr", type, shared_.back());
      default:
        return scalar(type.kind);
    }
  }

  Json enumeration(const Type& type, const std::string& name) {
    Json symbols = Json::array();
    for (const std::string& symbol : type.symbols) {
      Json entry = identifiers('e', symbols.size(), symbol);
      entry["index"] = symbols.size();
      entry["number"] =
          type.proto_numbers.empty() ? entry["index"] : Json(type.proto_numbers[symbols.size()]);
      symbols.push_back(std::move(entry));
    }
    Json reference{{"kind", "enum"}, {"name", name}, {"cpp", "types::" + name}};
    enums_.push_back(reference);
    enums_.back()["renumbered"] = collect_features(type).contains("proto_enum_numbers");
    enums_.back()["symbols"] = std::move(symbols);
    return reference;
  }

  // Real schemas repeat their records, and each copy would be compiled again.
  Json reused_structure(const Type& type, const std::string& name) {
    const std::optional<std::string> shape = get_shape_key(type);
    if (!shape || declared_) {
      return structure(type, name);
    }
    if (const auto known = structures_.find(*shape); known != structures_.end()) {
      // A call costs little beside the work on so many fields.
      constexpr std::size_t kManyFields = 8;
      if (count_fields(type) >= kManyFields) {
        (*std::ranges::find(messages_, known->second.at("name"), get_name))["outlined"] = true;
      }
      return known->second;
    }
    return structures_[*shape] = structure(type, name);
  }

  Json structure(const Type& type, const std::string& name) {
    Json fields = Json::array();
    for (const Member& member : type.members) {
      Json held = lower_type(member.type, name + pascal(member.name));
      if (member.omittable) {
        held = container(TypeKind::kNullable, std::move(held));
      }
      fields.push_back(field(name, fields.size(), member.name, held));
      fields.back()["omittable"] = member.omittable;
      fields.back()["nullable"] = member.type.kind == TypeKind::kNullable;
      if (member.proto) {
        fields.back()["proto"] = make_proto_json(*member.proto, member.type.proto_key);
      }
    }
    return message(name, kind_name(type.kind), "types::" + name, std::move(fields));
  }

  Json alternatives(const Type& type, const std::string& name) {
    Json fields = Json::array();
    std::vector<std::string> cpp;
    for (const Member& member : type.members) {
      const std::string& kind = kind_name(member.type.kind);
      const Json held = lower_type(member.type, name + pascal(kind));
      const std::size_t index = fields.size();
      Json entry = field(name, index, kind, container(TypeKind::kNullable, held));
      entry.update({{"has", fmt::format("value.index() == {}", index)},
                    {"get", fmt::format("std::get<{}>(value)", index)},
                    {"set", fmt::format("serbench::engage<{}>(value)", index)},
                    {"clear", ""}});
      fields.push_back(std::move(entry));
      cpp.push_back(held.at("cpp"));
    }
    return message(name, "union", fmt::format("std::variant<{}>", fmt::join(cpp, ", ")),
                   std::move(fields));
  }

  Json element(const Json& held) {
    if (held.at("kind") != "container") {
      return held;
    }
    // The name tells a timestamp from an i64, and the C++ type one union from another.
    const std::string key = held.at("name").get<std::string>() + held.at("cpp").get<std::string>();
    if (!wrappers_.contains(key)) {
      const std::string name = unique(held.at("name"));
      Json only = field(name, 0, "value", held);
      only.update(access("value", held));
      wrappers_[key] = message(name, "wrapper", held.at("cpp"), Json::array({only}));
    }
    return wrappers_.at(key);
  }

  static Json access(const std::string& expression, const Json& held) {
    if (held.value("shape", "") != "optional") {
      return {{"has", "true"}, {"get", expression}, {"set", expression}, {"clear", ""}};
    }
    return {{"has", expression + ".has_value()"},
            {"get", "(*" + expression + ")"},
            {"set", "serbench::engage(" + expression + ")"},
            {"clear", expression + ".reset();"}};
  }

  Json field(const std::string& owner, std::size_t index, std::string_view name, const Json& held) {
    Json entry = identifiers('f', index + 1, name);
    entry.update({{"index", index},
                  {"number", index + 1},
                  {"omittable", false},
                  {"nullable", held.value("shape", "") == "optional"},
                  {"cpp", held.at("cpp")},
                  {"shape", held.value("shape", "single")},
                  {"element", element(held.contains("held") ? held.at("held") : held)}});
    entry.update(access("value." + entry.at("ident").get<std::string>(), held));
    entry["proto"] = make_proto_json(make_default_proto_field(entry));
    if (entry.at("shape") == "map") {
      entry["entry"] = unique(owner + pascal(name) + "Pair");
    }
    return entry;
  }

  Json message(const std::string& name, const std::string& kind, const std::string& cpp,
               Json fields) {
    messages_.push_back(
        {{"name", name}, {"kind", kind}, {"cpp", cpp}, {"fields", std::move(fields)}});
    return {{"kind", "message"}, {"name", name}, {"cpp", cpp}};
  }

  Json roots_ = Json::array();
  Json enums_ = Json::array();
  Json messages_ = Json::array();
  std::map<std::string, Json> wrappers_;
  // By shape, within one type.
  std::map<std::string, Json> structures_;
  // The type's messages are those of a .proto file, whatever their shapes.
  bool declared_ = false;
  std::set<std::string> taken_;
  // The shared records around the type in hand.
  std::vector<std::string> shared_;
  std::size_t clashes_ = 0;
};

}  // namespace

Json template_context(std::span<const DataType* const> types) {
  Lowering lowering;
  for (const DataType* type : types) {
    lowering.add(*type);
  }
  Json context = lowering.take();
  if (!types.empty()) {
    if (const std::optional<ProtoSchema>& schema = types.front()->proto) {
      context["own_schema"] = make_proto_json(*schema);
    }
  }
  return context;
}

}  // namespace serbench
