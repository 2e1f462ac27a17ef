// The settings of config/benchmark_config.yaml, config/compliance.yaml and --config.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "datasets/pool.hpp"
#include "protocol/channel.hpp"
#include "support/names.hpp"

namespace serbench {

struct RowSpec;

struct Mode {
  std::size_t repetitions = 0;
  // The upper limit to which `repetitions` is scaled in a run with few cells.
  std::size_t max_repetitions = 0;
  // The number of launches that share the repetitions, unless each repetition has its own.
  std::size_t launches = 0;
  // The batch sizes (N). If empty, each type's own are used.
  std::vector<std::size_t> counts;
  std::optional<std::size_t> pool_instances;
};

enum class LaunchPer : std::uint8_t { kRepetition, kType, kDataSet };

struct Sampling {
  std::size_t windows = 0;
  double window_ns = 0;
  double pass_ns = 0;
  double operation_ns = 0;
  LaunchPer launch_per = LaunchPer::kRepetition;
  // In a shared launch, an operation warms up until its time has been stable for `settle_ns`, and
  // for at most `warm_up_ns`.
  double warm_up_ns = 0;
  double settle_ns = 0;
};

struct Compliance {
  std::vector<fs::path> suite_directories;
  std::chrono::duration<double> case_time{};
  // By standard, the rows that decode other rows' output, in order of preference.
  std::map<std::string, std::vector<std::string>> reference_decoders;
};

struct Config {
  std::uint64_t seed = 0;
  std::string default_mode;
  std::map<std::string, Mode> modes;
  std::vector<std::string> default_data_sets;
  std::vector<std::string> general_data_sets;
  // By qualified row name. An entry overrides the `data_sets` of that row's manifest.
  std::map<std::string, std::vector<std::string>> serializer_data_sets;
  PoolLimits pool;
  Sampling sampling;
  // By language id, for those whose language.yaml has `sampling`.
  std::map<std::string, Sampling> language_sampling;
  // By language id, compiler flags that replace those of its language.yaml.
  std::map<std::string, std::string> flags;
  RunnerLimits limits;
  Compliance compliance;
  // Row names by language id. An entry overrides `stream_opt_in` in all of its manifests.
  std::map<std::string, std::vector<std::string>> stream_opt_in;

  const Sampling& get_sampling(const std::string& language) const;
  // The data sets that the row runs: from --config, else its manifest, else `general_data_sets`.
  const std::vector<std::string>& get_data_sets(const RowSpec& row) const;
};

// Loads the built-in files, then applies the keys of the file `overrides`.
Config load_config(const std::optional<fs::path>& overrides);

}  // namespace serbench
