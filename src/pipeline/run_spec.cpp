#include "pipeline/run_spec.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <set>
#include <utility>

#include "datasets/type_file.hpp"
#include "support/error.hpp"

namespace serbench {
namespace {

bool is_type_file(const std::string& type) { return type.contains('/') || type.contains('.'); }

std::vector<std::string> collect_members(const std::list<DataType>& types,
                                         std::string DataType::* member) {
  return std::ranges::to<std::vector<std::string>>(types | std::views::transform(member));
}

std::list<DataType> load_types(const RunSpec& run_spec, std::vector<std::string>& selected_names) {
  auto types = std::ranges::to<std::list>(load_builtin_types(run_spec.settings));
  for (const std::string& argument : run_spec.types) {
    if (!is_type_file(argument)) {
      continue;
    }
    DataType type = load_type(argument, std::string(kCustomDataSet), run_spec.settings);
    if (matches_filter(collect_members(types, &DataType::name), type.name)) {
      throw InputError("--type {}: a type named '{}' already exists; rename the file", argument,
                       type.name);
    }
    selected_names.push_back(type.name);
    types.push_back(std::move(type));
  }
  if (run_spec.schema) {
    DataType type = load_proto_type(*run_spec.schema);
    fmt::println(stderr, "{}", type.description);
    if (matches_filter(collect_members(types, &DataType::name), type.name)) {
      type.name.insert(0, "own_");
    }
    selected_names.push_back(type.name);
    types.push_back(std::move(type));
  }
  const std::vector<std::string> known = collect_members(types, &DataType::name);
  for (const std::string& argument : run_spec.types) {
    if (!is_type_file(argument)) {
      selected_names.push_back(resolve_name("type", argument, known));
    }
  }
  for (const std::string& setting : run_spec.settings) {
    resolve_name("type in --set", setting.substr(0, setting.find_first_of(".=")), known);
  }
  return types;
}

// A requested N that some type declares applies only to the types that declare it. Any other N
// applies to every type that has a batch frame.
std::vector<ChosenType> choose_batch_sizes(const std::vector<DataType*>& types,
                                           const std::vector<std::size_t>& requested_counts) {
  std::set<std::size_t> declared;
  for (const DataType* type : types) {
    declared.insert_range(type->counts);
  }
  std::vector<ChosenType> chosen;
  for (DataType* type : types) {
    std::set<std::size_t> counts(std::from_range,
                                 requested_counts.empty() ? type->counts : requested_counts);
    std::erase_if(counts, [&](std::size_t n) {
      return (declared.contains(n) || type->part.is_unbatched()) &&
             !std::ranges::contains(type->counts, n);
    });
    type->counts.append_range(counts);
    if (!counts.empty()) {
      chosen.push_back({.type = type, .counts = {counts.begin(), counts.end()}});
    }
  }
  return chosen;
}

}  // namespace

std::string get_io_mode_name(IoMode mode) {
  constexpr std::array kIoModeNames{"bytes", "opt-in", "all"};
  return kIoModeNames.at(std::to_underlying(mode));
}

TypeChoice choose_types(const RunSpec& run_spec, const Config& config, const Mode& mode) {
  std::vector<std::string> selected_names;
  TypeChoice choice{.known = load_types(run_spec, selected_names)};
  const bool by_default = run_spec.data_sets.empty() && selected_names.empty();
  const std::vector<std::string>& data_sets =
      by_default ? config.default_data_sets : run_spec.data_sets;
  for (const std::string& data_set : data_sets) {
    resolve_name("data set", data_set, collect_members(choice.known, &DataType::data_set));
  }
  std::vector<DataType*> types;
  for (DataType& type : choice.known) {
    if (matches_filter(data_sets, type.data_set) && matches_filter(selected_names, type.name)) {
      types.push_back(&type);
    }
  }
  if (types.empty()) {
    throw InputError("no type matches both --type and --data-set; `serbench list` shows the types");
  }
  choice.chosen =
      choose_batch_sizes(types, run_spec.counts.empty() ? mode.counts : run_spec.counts);
  return choice;
}

std::shared_ptr<const UserDataset> load_user_dataset(const RunSpec& run_spec,
                                                     const Config& config) {
  if (!run_spec.user_data) {
    return nullptr;
  }
  UserDataOptions options = *run_spec.user_data;
  options.source.seed = run_spec.seed.value_or(config.seed);
  options.source.proto = run_spec.schema;
  if (run_spec.types.size() > 1 || !std::ranges::all_of(run_spec.types, is_type_file)) {
    throw InputError("--type: with --data, expected one FILE.yaml, got '{}'",
                     fmt::join(run_spec.types, ","));
  }
  for (const std::string& file : run_spec.types) {
    options.source.type = load_type(file, std::string(kCustomDataSet));
  }
  return std::make_shared<const UserDataset>(std::move(options), run_spec.counts);
}

}  // namespace serbench
