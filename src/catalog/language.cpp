#include "catalog/language.hpp"

#include "support/paths.hpp"
#include "support/yaml.hpp"

namespace serbench {
namespace {

void read_string_map(const Yaml& file, const std::string& key, Variables& values) {
  for (const auto& [name, value] : file.members(key)) {
    values[name] = value.as<std::string>();
  }
}

Language read_language(const fs::path& directory) {
  const Yaml file = Yaml::load(directory / kLanguageFile);
  // `sampling` is read with the rest of the configuration.
  file.allow({"name", "like", "toolchain", "version", "compiler", "flags", "environment",
              "scrubbed", "command", "counting_command", "built", "sources", "address_space",
              "one_number_type", "spelling", "sampling", "compile_on_demand"});
  Language language =
      file.has("like") ? read_language(directory.parent_path() / file.text("like")) : Language();
  language.id = directory.filename().string();
  language.directories.push_back(directory);
  language.toolchain = file.get("toolchain", language.toolchain);
  language.compiler = file.get("compiler", language.compiler);
  language.flags = file.get("flags", language.flags);
  language.address_space = file.get("address_space", language.address_space);
  language.one_number_type = file.get("one_number_type", language.one_number_type);
  language.compile_on_demand = file.get("compile_on_demand", language.compile_on_demand);
  read_string_map(file, "environment", language.environment);
  read_string_map(file, "spelling", language.spelling);
  if (file.has("scrubbed")) {
    read_string_map(file, "scrubbed", language.scrubbed.emplace());
  }
  for (const auto& [key, values] : {std::pair{"version", &language.version},
                                    {"command", &language.command},
                                    {"counting_command", &language.counting_command},
                                    {"built", &language.built},
                                    {"sources", &language.sources}}) {
    if (file.has(key)) {
      *values = file.list(key);
    }
  }
  if (language.version.empty() || language.command.empty() || language.built.empty()) {
    file.fail("expected non-empty `version`, `command` and `built`");
  }
  return language;
}

}  // namespace

fs::path Language::prefix() const {
  return paths::tools() / (toolchain.empty() ? "conda" : toolchain);
}

std::map<std::string, Language> read_languages() {
  std::map<std::string, Language> languages;
  for (const fs::path& directory : list_directory(paths::root() / "runners")) {
    if (fs::exists(directory / kLanguageFile)) {
      languages.emplace(directory.filename().string(), read_language(directory));
    }
  }
  return languages;
}

}  // namespace serbench
