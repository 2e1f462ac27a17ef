#include "datasets/type_file.hpp"

#include <algorithm>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>

#include "datasets/part.hpp"
#include "support/error.hpp"
#include "support/names.hpp"
#include "support/paths.hpp"
#include "support/yaml.hpp"

namespace serbench {
namespace {

void apply_setting(Yaml& file, const std::string& type, const std::string& setting) {
  const std::size_t equals = setting.find('=');
  std::vector<std::string> steps;
  boost::split(steps, setting.substr(0, equals), boost::is_any_of("."));
  if (to_lower(steps.front()) != to_lower(type)) {
    return;
  }
  if (equals == std::string::npos || steps.size() < 3) {
    throw InputError("--set {}: expected TYPE.FIELD.OPTION=VALUE", setting);
  }
  std::vector<std::string> path;
  std::vector<Yaml> nodes{file};
  const auto descend = [&](const std::string& key) {
    path.push_back(key);
    nodes.push_back(nodes.back().at(key));
  };
  for (const std::string& step : std::span(steps).subspan(1, steps.size() - 2)) {
    while (step != "of" && nodes.back().has("of")) {
      descend("of");
    }
    if (nodes.back().has("fields")) {
      descend("fields");
    }
    if (!nodes.back().has(step)) {
      throw InputError("--set {}: the type has no field '{}'", setting, step);
    }
    descend(step);
  }
  path.push_back(steps.back());
  file.set(path, setting.substr(equals + 1));
}

}  // namespace

DataType load_type(const fs::path& file, std::string data_set,
                   const std::vector<std::string>& settings) {
  Yaml yaml = Yaml::load(file);
  DataType type{.name = file.stem().string(), .data_set = std::move(data_set)};
  if (has_control_character(type.name)) {
    throw InputError(
        "{:?}: the file name is used as the type name, so it cannot contain a control character",
        file.string());
  }
  const auto read_root = [&] {
    return read_type(yaml,
                     {"description", "n", "tabular", "ranked_alone", "project", "window", "view"});
  };
  type.root = read_root();
  for (const std::string& setting : settings) {
    apply_setting(yaml, type.name, setting);
    try {
      type.root = read_root();
    } catch (const InputError& error) {
      const std::string_view message = error.what();
      throw InputError("--set {}{}", setting, message.substr(message.find(": ")));
    }
  }
  if (type.root.kind != TypeKind::kRecord && type.root.kind != TypeKind::kTuple) {
    yaml.fail(fmt::format("expected a record or a tuple at the top level, got {}",
                          kind_name(type.root.kind)));
  }
  type.description = yaml.get<std::string>("description", "");
  type.tabular = yaml.get("tabular", false);
  type.ranked_alone = yaml.get("ranked_alone", false);
  type.part = read_part(yaml, type.root);
  type.counts = type.part.is_unbatched() ? std::vector{1UZ} : std::vector{1UZ, 100UZ};
  if (yaml.has("n")) {
    type.counts.clear();
    for (const Yaml& count : yaml.at("n").items()) {
      type.counts.push_back(
          count.between<std::size_t>(1, type.part.is_unbatched() ? 1 : kMaxTypeSize));
    }
    if (type.counts.empty()) {
      yaml.at("n").fail_expected("at least one batch size");
    }
  }
  return type;
}

std::vector<DataType> load_builtin_types(const std::vector<std::string>& settings) {
  std::vector<DataType> types;
  for (const fs::path& data_set : list_directory(paths::root() / "types")) {
    for (const fs::path& file : list_directory(data_set)) {
      if (file.extension() == ".yaml") {
        types.push_back(load_type(file, data_set.filename().string(), settings));
      }
    }
  }
  return types;
}

}  // namespace serbench
