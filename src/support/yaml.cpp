#include "support/yaml.hpp"

#include <yaml-cpp/depthguard.h>

#include <algorithm>
#include <set>

#include "support/error.hpp"
#include "support/names.hpp"

namespace serbench {

Yaml Yaml::load(const fs::path& file) {
  try {
    return {YAML::Load(read_file(file)), file.string()};
  } catch (const YAML::DeepRecursion& error) {
    throw InputError("{}:{}: nested too deeply", file.string(), error.mark.line + 1);
  } catch (const YAML::Exception& error) {
    throw InputError("{}:{}:{}: {}", file.string(), error.mark.line + 1, error.mark.column + 1,
                     error.msg);
  }
}

void Yaml::set(const std::vector<std::string>& path, const std::string& yaml_text) {
  YAML::Node node = node_;
  for (const std::string& key : path) {
    if (node.IsScalar()) {
      // The short form of a field, `name: string`.
      const std::string type = node.Scalar();
      node = YAML::Node(YAML::NodeType::Map);
      node["type"] = type;
    }
    node.reset(node[key]);
  }
  try {
    node = YAML::Clone(YAML::Load(yaml_text));
  } catch (const YAML::Exception& error) {
    throw InputError("cannot parse the value '{}' as YAML: {}", yaml_text, error.msg);
  }
}

void Yaml::fail(std::string_view problem) const {
  const YAML::Mark mark = node_.Mark();
  if (mark.is_null()) {
    throw InputError("{}: {}", file_, problem);
  }
  throw InputError("{}:{}:{}: {}", file_, mark.line + 1, mark.column + 1, problem);
}

void Yaml::fail_expected(std::string_view expected) const {
  std::string actual =
      node_.IsNull() ? "null" : fmt::format("'{:.60}'", escape_control_characters(node_.Scalar()));
  if (node_.IsSequence() || node_.IsMap()) {
    actual = fmt::format("a {} of size {}", node_.IsMap() ? "mapping" : "list", node_.size());
  }
  fail(fmt::format("{}{}expected {}, got {}", escape_control_characters(key_),
                   key_.empty() ? "" : ": ", expected, actual));
}

bool Yaml::has(const std::string& key) const { return node_.IsMap() && node_[key].IsDefined(); }

Yaml Yaml::at(const std::string& key) const {
  if (!has(key)) {
    fail(fmt::format("the key '{}' is missing", key));
  }
  return {node_[key], file_, key};
}

void Yaml::allow(const std::vector<std::string>& keys) const {
  for (const auto& [key, member] : members()) {
    if (!std::ranges::contains(keys, key)) {
      member.fail(format_unknown_name("key", key, keys));
    }
  }
}

std::vector<std::pair<std::string, Yaml>> Yaml::members() const {
  if (!node_.IsMap()) {
    fail_expected("a mapping");
  }
  std::vector<std::pair<std::string, Yaml>> members;
  std::set<std::string> seen;
  for (const auto& member : node_) {
    const Yaml key(member.first, file_);
    if (key.node_.IsNull()) {
      key.fail("an empty or null key must be quoted");
    }
    if (!seen.insert(key.as<std::string>()).second) {
      key.fail(fmt::format("duplicate key '{}'", key.as<std::string>()));
    }
    members.emplace_back(key.as<std::string>(), Yaml(member.second, file_, key.as<std::string>()));
  }
  return members;
}

std::vector<std::pair<std::string, Yaml>> Yaml::members(const std::string& key) const {
  return has(key) ? at(key).members() : std::vector<std::pair<std::string, Yaml>>();
}

std::vector<Yaml> Yaml::items() const {
  if (!node_.IsSequence()) {
    return {*this};
  }
  std::vector<Yaml> items;
  for (const YAML::Node& item : node_) {
    items.push_back({item, file_, key_});
  }
  return items;
}

}  // namespace serbench
