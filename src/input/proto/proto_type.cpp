#include "input/proto/proto_type.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "datasets/type_file.hpp"
#include "support/error.hpp"

namespace serbench {
namespace input {
namespace {

// The field count above which messages that the data never sets are left out.
constexpr std::size_t kFewProtoFields = 1000;
constexpr std::size_t kMaxProtoFields = 100'000;

using Occurrences = std::vector<const Value*>;

// What the messages hold in one field, with lists and maps opened.
Occurrences list_field_values(const Occurrences& messages, const Json& field) {
  const auto& name = field.at("name").get_ref<const std::string&>();
  const bool is_map = !field.at("key").get_ref<const std::string&>().empty();
  Occurrences held;
  for (const Value* message : messages) {
    const Value* value = message->find(name);
    if (value == nullptr) {
      continue;
    }
    if (is_map) {
      for (const auto& entry : value->as<Value::Map>()) {
        held.push_back(&entry.second);
      }
    } else if (value->is<Value::List>()) {
      for (const Value& item : value->as<Value::List>()) {
        held.push_back(&item);
      }
    } else {
      held.push_back(value);
    }
  }
  return held;
}

Type make_proto_scalar_type(const std::string& keyword) {
  using enum TypeKind;
  static const std::map<std::string, TypeKind> kinds{
      {"bool", kBool},    {"int32", kI32},   {"sint32", kI32},   {"sfixed32", kI32},
      {"uint32", kI64},   {"fixed32", kI64}, {"int64", kI64},    {"sint64", kI64},
      {"sfixed64", kI64}, {"uint64", kU64},  {"fixed64", kU64},  {"float", kF32},
      {"double", kF64},   {"bytes", kBytes}, {"string", kString}};
  constexpr std::uint64_t kLargest = 1'000'000;
  // Whoever chose sint expects negative numbers.
  const std::uint64_t least = keyword.starts_with("sint") ? 0 - kLargest : 0;
  return {.kind = kinds.at(keyword),
          .generator = {.integers = {.low = least, .high = kLargest},
                        .reals = {.low = 0, .high = 1000},
                        .size = {.low = 3, .high = 12},
                        .chance = keyword == "bool" ? 0.5 : 0}};
}

// When a message that the data never sets is kept in the type.
struct RecursionLimit {
  // How often its type may already be around it; 0 keeps none.
  std::ptrdiff_t fewer_than = 1;
};

class Unroller {
 public:
  Unroller(const ProtoFile& file, RecursionLimit limit) : file_(&file), limit_(limit) {}

  Type record(const std::string& message, const Occurrences& occurrences) {
    ancestors_.push_back(message);
    // A map or a list makes two levels of one.
    if (2 * ancestors_.size() > kMaxTypeDepth) {
      throw InputError("{}: {} nests more than {} messages deep", file_->path().string(),
                       ancestors_.front(), kMaxTypeDepth / 2);
    }
    Type type{.kind = TypeKind::kRecord};
    for (const Json& field : file_->get_fields(message)) {
      const Occurrences held = list_field_values(occurrences, field);
      if (fields_ <= kMaxProtoFields && keeps(field, held)) {
        ++fields_;
        type.members.push_back(member(field, held));
      }
    }
    std::ranges::sort(type.members, {}, [](const Member& member) {
      return member.proto.transform([](const ProtoField& field) { return field.number; });
    });
    ancestors_.pop_back();
    return type;
  }

  std::size_t fields() const { return fields_; }

  std::vector<Note> make_notes(bool generated) const {
    std::vector<Note> notes;
    const auto add_note = [&](std::string_view description, const std::set<std::string>& names) {
      if (!names.empty()) {
        notes.push_back(make_field_note(NoteEffect::kChangesMeasurement, description,
                                        {names.begin(), names.end()}, names.size()));
      }
    };
    add_note(generated ? "Unrolled to a fixed depth, since a type is a tree"
                       : "Unrolled as deep as the data goes, since a type is a tree",
             recursive_);
    if (unreached_ > 0) {
      notes.push_back(make_note(NoteEffect::kChangesMeasurement,
                                fmt::format("The schema is large, so {} message fields that the "
                                            "data never sets are left out of the "
                                            "other rows' type",
                                            unreached_)));
    }
    add_note("Held as i32, since the data has numbers with no name", open_enums_);
    return notes;
  }

 private:
  static bool holds_message(const Json& field) {
    return field.at("type") == "message" || field.at("type") == "group";
  }

  bool keeps(const Json& field, const Occurrences& held) {
    if (!holds_message(field)) {
      return true;
    }
    const std::string message = field.at("type_name");
    const std::ptrdiff_t repeats = std::ranges::count(ancestors_, message);
    if (repeats > 0) {
      recursive_.insert(message);
    }
    const bool kept = !held.empty() || repeats < limit_.fewer_than || field.at("required") == true;
    unreached_ += !kept && repeats == 0 ? 1 : 0;
    return kept;
  }

  Type enumeration(const std::string& name, const Occurrences& held) {
    // An alias gives way to the first name. Unsigned order puts 0, the default, first.
    std::map<std::uint32_t, std::string> symbols;
    for (const Json& symbol : file_->get_symbols(name)) {
      symbols.emplace(symbol.at("number").get<std::int32_t>(), symbol.at("name"));
    }
    const auto is_named = [&](const Value* number) {
      return symbols.contains(static_cast<std::uint32_t>(number->as<std::int64_t>()));
    };
    if (!std::ranges::all_of(held, is_named)) {
      open_enums_.insert(name);
      return make_proto_scalar_type("int32");
    }
    Type type{.kind = TypeKind::kEnum};
    for (const auto& [number, symbol] : symbols) {
      type.proto_numbers.push_back(static_cast<std::int32_t>(number));
      type.symbols.push_back(symbol);
    }
    return type;
  }

  Type element(const Json& field, const Occurrences& held) {
    if (holds_message(field)) {
      return record(field.at("type_name"), held);
    }
    return field.at("type") == "enum" ? enumeration(field.at("type_name"), held)
                                      : make_proto_scalar_type(field.at("type"));
  }

  Type collection(const Json& field, const Occurrences& held) {
    const std::string key = field.at("key");
    // Lists in lists are generated shorter, so that a deep instance stays small.
    const std::uint64_t max_count = std::max<std::uint64_t>(8U >> std::min(collections_, 2U), 2);
    Type type{.kind = key.empty() ? TypeKind::kList : TypeKind::kMap,
              .generator = {.size = {.low = 0, .high = max_count}},
              .proto_key = key == "string" ? "" : key};
    ++collections_;
    type.members.push_back({.type = element(field, held)});
    --collections_;
    return type;
  }

  Member member(const Json& field, const Occurrences& held) {
    const bool required = field.at("required");
    const bool omittable = field.at("presence") == true && !required;
    return {.name = field.at("name"),
            .type = field.at("repeated") == true ? collection(field, held) : element(field, held),
            .omittable = omittable,
            .chance_absent = omittable ? 0.2 : 0,
            .proto = ProtoField{.number = field.at("number"),
                                .type = field.at("type"),
                                .unpacked = field.at("unpacked"),
                                .required = required,
                                .oneof = field.at("oneof"),
                                .accessor = field.at("accessor")}};
  }

  const ProtoFile* file_;
  RecursionLimit limit_;
  std::vector<std::string> ancestors_;
  unsigned collections_ = 0;
  std::size_t fields_ = 0;
  std::size_t unreached_ = 0;
  std::set<std::string> recursive_;
  std::set<std::string> open_enums_;
};

}  // namespace

DataType type_of_proto(const ProtoFile& file, std::span<const Value> messages,
                       std::vector<Note>& notes) {
  const std::string& message = file.schema().message;
  Occurrences occurrences;
  for (const Value& each : messages) {
    occurrences.push_back(&each);
  }
  // The higher limit is tried first.
  const bool generated = messages.empty();
  Unroller unroller(file, {.fewer_than = generated ? 2 : 1});
  Type root = unroller.record(message, occurrences);
  if (unroller.fields() > kFewProtoFields) {
    unroller = Unroller(file, {.fewer_than = generated ? 1 : 0});
    root = unroller.record(message, occurrences);
  }
  if (const std::size_t max_count = generated ? kFewProtoFields : kMaxProtoFields;
      unroller.fields() > max_count) {
    throw InputError("{}: as a tree, {} has more than {} fields{}", file.path().string(), message,
                     max_count,
                     generated ? "; with --data, only the messages that it sets count" : "");
  }
  notes.push_back(
      {.text = fmt::format("The schema is {} in {}.", message, file.path().filename().string()),
       .description = "The schema is from a .proto file"});
  notes.append_range(unroller.make_notes(generated));
  return {.name = to_lower(message.substr(message.rfind('.') + 1)),
          .data_set = std::string(kCustomDataSet),
          .counts = messages.size() == 1 ? std::vector{1UZ} : std::vector{1UZ, 100UZ},
          .root = std::move(root),
          .proto = file.schema()};
}

}  // namespace input

DataType load_proto_type(const ProtoOptions& options) {
  std::vector<input::Note> notes;
  DataType type = input::type_of_proto(input::ProtoFile(options), {}, notes);
  type.description =
      fmt::format("{} Its values are generated.", fmt::join(input::get_note_texts(notes), " "));
  return type;
}

}  // namespace serbench
