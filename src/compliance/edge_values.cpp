#include "compliance/edge_values.hpp"

#include <algorithm>

#include "compliance/catalog_json.hpp"
#include "compliance/values.hpp"

namespace serbench {
namespace {

struct EdgeGroup {
  std::string id;
  std::string type;
  std::string title;
  Value::List values;
};

struct Binding {
  // The generated cases are copies of this, with their own id, title and value.
  Case prototype;
  std::vector<std::string> selected;
  std::vector<std::string> excluded;
  // Contains one placeholder.
  Value pattern;
  std::string placeholder;
  // JSON text is valid in the format, so reading needs no reference writer.
  bool json_input = false;
};

// The value of every map entry whose key is under test. It fits any integer field.
constexpr int kMapEntryValue = 7;

EdgeGroup read_group(const Json& entry) {
  require_known_keys(entry, {"id", "type", "title", "values"});
  EdgeGroup group{.id = get_text(entry, "id"),
                  .type = get_text(entry, "type"),
                  .title = get_text(entry, "title")};
  group.values =
      parse_case_value(get_member(entry, "values", Json::value_t::array)).as<Value::List>();
  if (group.values.empty() || has_choices(group.values)) {
    throw InputError("'values' must be a non-empty list without $oneof");
  }
  return group;
}

void collect_placeholders(const Json& pattern, std::vector<std::string>& placeholders) {
  if (pattern.is_string() && pattern.get<std::string>().starts_with('$')) {
    placeholders.push_back(resolve_name("placeholder", pattern.get<std::string>(),
                                        {"$values", "$value", "$keys", "$records", "$bytes"}));
  } else if (pattern.is_structured()) {
    for (const Json& item : pattern) {
      collect_placeholders(item, placeholders);
    }
  }
}

Binding read_binding(const Json& entry, std::span<const Case> catalog_cases) {
  require_known_keys(entry, {"rule", "select", "except", "decoded", "versions", "json_input"});
  const std::string rule_id = get_text(entry, "rule");
  const auto rule_case = std::ranges::find(catalog_cases, rule_id, &Case::id);
  if (rule_case == catalog_cases.end()) {
    throw InputError("'rule' names the case '{}', which is not in the catalog", rule_id);
  }
  std::vector<std::string> placeholders;
  collect_placeholders(entry.value("decoded", Json()), placeholders);
  if (placeholders.size() != 1) {
    throw InputError("'decoded' must contain one placeholder, such as \"$values\"; it has {}",
                     placeholders.size());
  }
  Binding binding{.prototype = *rule_case,
                  .selected = get_text_list(entry, "select"),
                  .excluded = get_text_list(entry, "except"),
                  .pattern = parse_case_value(entry.at("decoded")),
                  .placeholder = placeholders.front(),
                  .json_input = get_flag(entry, "json_input")};
  if (binding.selected.empty()) {
    throw InputError("'select' must name a group or a type");
  }
  binding.prototype.input.clear();
  if (std::vector<std::string> versions = get_text_list(entry, "versions"); !versions.empty()) {
    binding.prototype.versions = std::move(versions);
  }
  return binding;
}

Value expand_placeholder(std::string_view placeholder, const Value::List& values) {
  if (placeholder == "$value") {
    return values.front();
  }
  Value::Map entries;
  Value::List items;
  for (const Value& value : values) {
    if (placeholder == "$keys") {
      entries.emplace_back(value, kMapEntryValue);
    } else if (placeholder == "$records") {
      items.emplace_back(Value::Map{{"v", value}});
    } else if (placeholder == "$bytes" && value.is<std::string>()) {
      items.emplace_back(Value::Blob{value.text()});
    } else {
      items.push_back(value);
    }
  }
  return placeholder == "$keys" ? Value(std::move(entries)) : Value(std::move(items));
}

void replace_placeholder(Value& pattern, const Value& replacement) {
  if (pattern.is<std::string>() && pattern.text().starts_with('$')) {
    pattern = replacement;
  } else if (pattern.is<Value::List>()) {
    for (Value& item : pattern.as<Value::List>()) {
      replace_placeholder(item, replacement);
    }
  } else if (pattern.is<Value::Map>()) {
    for (auto& [key, member] : pattern.as<Value::Map>()) {
      replace_placeholder(member, replacement);
    }
  }
}

Value fill_pattern(const Binding& binding, const Value::List& values) {
  Value document = binding.pattern;
  replace_placeholder(document, expand_placeholder(binding.placeholder, values));
  return document;
}

// Unlike json_of, it does not escape a map whose key starts with `$`.
Json to_plain_json(const Value& value) {
  if (value.is<Value::List>()) {
    Json array = Json::array();
    for (const Value& item : value.as<Value::List>()) {
      array.push_back(to_plain_json(item));
    }
    return array;
  }
  if (value.is<Value::Map>()) {
    Json object = Json::object();
    for (const auto& [key, member] : value.as<Value::Map>()) {
      if (!key.is<std::string>()) {
        throw InputError("'json_input' needs keys that are strings");
      }
      object[key.text()] = to_plain_json(member);
    }
    return object;
  }
  return value.is<double>() ? Json(value.as<double>()) : convert_to_json(value);
}

Case generate_case(const std::string& prefix, const Binding& binding, const EdgeGroup& group,
                   Expect expect) {
  const bool is_write = expect == Expect::kRoundtrip;
  const bool as_keys = binding.placeholder == "$keys";
  Case generated = binding.prototype;
  generated.id = fmt::format("{}-{}-edge-{}{}", prefix, is_write ? "write" : "read", group.id,
                             as_keys ? "-keys" : "");
  generated.holds_all_edge_values = binding.placeholder != "$value";
  generated.title =
      fmt::format("{} {}{}{}", is_write ? "Write" : "Read", group.title, as_keys ? ", as keys" : "",
                  generated.holds_all_edge_values ? "" : ", one at a time");
  generated.expect = expect;
  generated.decoded = fill_pattern(binding, group.values);
  for (const Value& value : group.values) {
    generated.edge_values.push_back({.value = value, .decoded = fill_pattern(binding, {value})});
  }
  if (is_write) {
    return generated;
  }
  generated.rule.paragraph += " A reader returns the value that a conforming writer encoded.";
  generated.input_from_writer = !binding.json_input;
  if (binding.json_input) {
    generated.input = dump(to_plain_json(*generated.decoded));
    for (EdgeValue& edge_value : generated.edge_values) {
      edge_value.input = dump(to_plain_json(edge_value.decoded));
    }
  }
  return generated;
}

std::vector<Case> expand_binding(const std::string& prefix, const Binding& binding,
                                 std::span<const EdgeGroup> groups) {
  const auto matches = [](const EdgeGroup& group, const std::vector<std::string>& selectors) {
    return std::ranges::contains(selectors, group.id) ||
           std::ranges::contains(selectors, group.type);
  };
  std::vector<std::string> known_selectors;
  for (const EdgeGroup& group : groups) {
    known_selectors.append_range(std::vector<std::string>{group.id, group.type});
  }
  for (const std::vector<std::string>* selectors : {&binding.selected, &binding.excluded}) {
    for (const std::string& selector : *selectors) {
      if (!std::ranges::contains(known_selectors, selector)) {
        throw InputError("{}", format_unknown_name("group or type", selector, known_selectors));
      }
    }
  }
  std::vector<Case> cases;
  for (const EdgeGroup& group : groups) {
    if (matches(group, binding.selected) && !matches(group, binding.excluded)) {
      cases.push_back(generate_case(prefix, binding, group, Expect::kRoundtrip));
      cases.push_back(generate_case(prefix, binding, group, Expect::kAccept));
    }
  }
  return cases;
}

}  // namespace

std::vector<Case> generate_edge_cases(const Json& document, std::span<const Case> catalog_cases) {
  require_known_keys(document, {"groups", "bindings"});
  std::vector<EdgeGroup> groups;
  for (const Json& entry : get_member(document, "groups", Json::value_t::array)) {
    groups.push_back(
        with_location(fmt::format("groups[{}]", groups.size()), [&] { return read_group(entry); }));
  }
  std::vector<Case> cases;
  const Json& bindings = get_member(document, "bindings", Json::value_t::object);
  for (const auto& member : bindings.items()) {
    const std::string& prefix = member.key();
    std::size_t index = 0;
    for (const Json& entry : get_member(bindings, prefix.c_str(), Json::value_t::array)) {
      cases.append_range(with_location(fmt::format("bindings.{}[{}]", prefix, index++), [&] {
        return expand_binding(prefix, read_binding(entry, catalog_cases), groups);
      }));
    }
  }
  return cases;
}

}  // namespace serbench
