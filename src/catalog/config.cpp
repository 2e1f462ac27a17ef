#include "catalog/config.hpp"

#include <cmath>
#include <ranges>

#include "catalog/manifest.hpp"
#include "support/paths.hpp"
#include "support/yaml.hpp"

namespace serbench {
namespace {

constexpr std::size_t kMaxAmount = 1'000'000;

// If `key` is present, sets `out` to its value, which must be positive, multiplied by `unit`.
template <class N>
void read_amount(const Yaml& node, const std::string& key, N& out, N unit = 1) {
  if (node.has(key)) {
    const N minimum = std::is_integral_v<N> ? N{1} : static_cast<N>(0.001);
    out = node.at(key).between<N>(minimum, kMaxAmount) * unit;
  }
}

void read_names(const Yaml& node, const std::string& key, std::vector<std::string>& out) {
  if (node.has(key)) {
    out = node.list(key);
  }
}

void read_lists(const Yaml& node, const std::string& key,
                std::map<std::string, std::vector<std::string>>& out) {
  for (const auto& member : node.members(key)) {
    out[member.first] = node.at(key).list(member.first);
  }
}

void read_mode(const Yaml& node, Mode& mode) {
  node.allow({"repetitions", "most_repetitions", "launches", "n", "pool_instances"});
  mode.repetitions = node.at("repetitions").between<std::size_t>(2, kMaxAmount);
  mode.max_repetitions = node.has("most_repetitions")
                             ? node.at("most_repetitions").between(mode.repetitions, kMaxAmount)
                             : mode.repetitions;
  mode.launches = static_cast<std::size_t>(std::sqrt(mode.repetitions));
  read_amount(node, "launches", mode.launches);
  mode.counts.clear();
  if (node.has("n")) {
    for (const Yaml& count : node.at("n").items()) {
      mode.counts.push_back(count.between<std::size_t>(1, kMaxAmount));
    }
  }
  mode.pool_instances.reset();
  if (node.has("pool_instances")) {
    read_amount(node, "pool_instances", mode.pool_instances.emplace());
  }
}

void read_sampling(const Yaml& node, Sampling& sampling) {
  node.allow(
      {"windows", "window_ms", "pass_ms", "operation_ms", "launch_per", "warm_up_ms", "settle_ms"});
  read_amount(node, "windows", sampling.windows);
  read_amount(node, "window_ms", sampling.window_ns, 1e6);
  read_amount(node, "pass_ms", sampling.pass_ns, 1e6);
  read_amount(node, "operation_ms", sampling.operation_ns, 1e6);
  read_amount(node, "warm_up_ms", sampling.warm_up_ns, 1e6);
  read_amount(node, "settle_ms", sampling.settle_ns, 1e6);
  if (node.has("launch_per")) {
    const std::vector<std::string> names{"repetition", "type", "data_set"};
    const auto found = std::ranges::find(names, node.text("launch_per"));
    if (found == names.end()) {
      node.at("launch_per").fail(format_unknown_name("value", node.text("launch_per"), names));
    }
    sampling.launch_per = static_cast<LaunchPer>(found - names.begin());
  }
}

void read_language_sampling(Config& config) {
  for (const Language& language : std::views::values(read_languages())) {
    for (const fs::path& directory : language.directories) {
      if (const Yaml file = Yaml::load(directory / kLanguageFile); file.has("sampling")) {
        const auto entry = config.language_sampling.try_emplace(language.id, config.sampling).first;
        read_sampling(file.at("sampling"), entry->second);
      }
    }
  }
}

void read_sections(const Yaml& file, Config& config) {
  if (file.has("pool")) {
    const Yaml pool = file.at("pool");
    pool.allow({"instances", "kilobytes"});
    read_amount(pool, "instances", config.pool.instances);
    read_amount(pool, "kilobytes", config.pool.bytes, 1UZ << 10U);
  }
  if (file.has("sampling")) {
    read_sampling(file.at("sampling"), config.sampling);
    for (Sampling& sampling : std::views::values(config.language_sampling)) {
      read_sampling(file.at("sampling"), sampling);
    }
  }
  if (file.has("limits")) {
    const Yaml limits = file.at("limits");
    limits.allow({"seconds", "memory_megabytes", "output_megabytes"});
    double seconds = config.limits.time.count();
    read_amount(limits, "seconds", seconds);
    config.limits.time = std::chrono::duration<double>(seconds);
    read_amount(limits, "memory_megabytes", config.limits.memory_bytes, 1UZ << 20U);
    read_amount(limits, "output_megabytes", config.limits.output_bytes, 1UZ << 20U);
  }
}

void read_compliance(const Yaml& node, Compliance& compliance) {
  node.allow({"suite_folders", "case_seconds", "referees"});
  if (node.has("suite_folders")) {
    compliance.suite_directories.clear();
    for (const std::string& directory : node.list("suite_folders")) {
      compliance.suite_directories.push_back(paths::root() / directory);
    }
  }
  double seconds = compliance.case_time.count();
  read_amount(node, "case_seconds", seconds);
  compliance.case_time = std::chrono::duration<double>(seconds);
  read_lists(node, "referees", compliance.reference_decoders);
}

void apply_file(const fs::path& path, Config& config) {
  const Yaml file = Yaml::load(path);
  file.allow({"seed", "default_mode", "modes", "default_data_sets", "general_data_sets",
              "serializer_data_sets", "pool", "sampling", "limits", "stream_opt_in", "compliance",
              "flags"});
  config.seed = file.get("seed", config.seed);
  config.default_mode = file.get("default_mode", config.default_mode);
  for (const auto& [name, mode] : file.members("modes")) {
    read_mode(mode, config.modes[name]);
  }
  read_names(file, "default_data_sets", config.default_data_sets);
  read_names(file, "general_data_sets", config.general_data_sets);
  read_lists(file, "serializer_data_sets", config.serializer_data_sets);
  read_lists(file, "stream_opt_in", config.stream_opt_in);
  for (const auto& [language, flags] : file.members("flags")) {
    config.flags[language] = flags.as<std::string>();
  }
  read_sections(file, config);
  if (file.has("compliance")) {
    read_compliance(file.at("compliance"), config.compliance);
  }
}

}  // namespace

const Sampling& Config::get_sampling(const std::string& language) const {
  return language_sampling.contains(language) ? language_sampling.at(language) : sampling;
}

const std::vector<std::string>& Config::get_data_sets(const RowSpec& row) const {
  const auto configured = serializer_data_sets.find(row.qualified_name());
  if (configured != serializer_data_sets.end()) {
    return configured->second;
  }
  return row.data_sets.empty() ? general_data_sets : row.data_sets;
}

Config load_config(const std::optional<fs::path>& overrides) {
  Config config;
  apply_file(paths::root() / "config/benchmark_config.yaml", config);
  apply_file(paths::root() / "config/compliance.yaml", config);
  read_language_sampling(config);
  if (overrides) {
    apply_file(*overrides, config);
  }
  return config;
}

}  // namespace serbench
