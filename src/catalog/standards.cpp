#include "catalog/standards.hpp"

#include <algorithm>
#include <ranges>

#include "model/schema.hpp"
#include "support/paths.hpp"
#include "support/yaml.hpp"

namespace serbench {

void Gaps::read(const Yaml& node) {
  for (const auto& [key, phrases] : {std::pair{"lacks", &lacks}, {"wraps", &wraps}}) {
    if (node.has(key)) {
      node.at(key).allow(feature_names());
    }
    for (const auto& [feature, phrase] : node.members(key)) {
      lacks.erase(feature);
      wraps.erase(feature);
      // An empty phrase only removes the standard's entry.
      if (!phrase.as<std::string>().empty()) {
        phrases->emplace(feature, phrase.as<std::string>());
      }
    }
  }
}

const std::map<std::string, Standard>& standards() {
  static const std::map<std::string, Standard> by_id = [] {
    std::map<std::string, Standard> loaded;
    for (const auto& [id, node] : Yaml::load(paths::root() / "config/standards.yaml").members()) {
      node.allow({"name", "one_number_type", "lacks", "wraps"});
      loaded[id].one_number_type = node.get("one_number_type", false);
      loaded[id].name = node.text("name");
      loaded[id].gaps.read(node);
    }
    return loaded;
  }();
  return by_id;
}

std::vector<std::string> standard_ids() {
  return std::ranges::to<std::vector<std::string>>(std::views::keys(standards()));
}

}  // namespace serbench
