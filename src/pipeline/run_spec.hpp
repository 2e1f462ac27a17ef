// The options of a run, and the types that they select.
#pragma once

#include <list>
#include <memory>
#include <optional>
#include <vector>

#include "catalog/catalog.hpp"
#include "catalog/config.hpp"
#include "input/proto/proto_options.hpp"
#include "pipeline/user_dataset.hpp"
#include "results/shards.hpp"

namespace serbench {

// Which rows have their stream API timed beside their bytes API: none, those that
// `stream_opt_in` lists, or all.
enum class IoMode : std::uint8_t { kBytes, kOptIn, kAll };

// As `--io` and run.json spell it.
std::string get_io_mode_name(IoMode mode);

struct RunSpec {
  RowFilter rows;
  std::vector<fs::path> runner_directories;
  bool without_built_in = false;
  // LIB=DIR
  std::vector<std::string> sources;
  std::vector<std::string> data_sets;
  // Names, or paths of type files.
  std::vector<std::string> types;
  // From --schema: an additional type, or the type of --data.
  std::optional<ProtoOptions> schema;
  std::vector<std::size_t> counts;
  // TYPE.FIELD.OPTION=VALUE
  std::vector<std::string> settings;
  std::optional<std::string> mode;
  std::optional<std::uint64_t> seed;
  std::optional<fs::path> config_file;
  IoMode io = IoMode::kBytes;
  // From --data, which replaces the data sets. `types` may then name one file.
  std::optional<UserDataOptions> user_data;
  std::optional<Shard> shard;
  // The stored form of this RunSpec: the options that parse to it, without the shard.
  std::vector<std::string> arguments;

  CatalogOptions catalog_options(const Config& config) const {
    return {.extra_directories = runner_directories,
            .without_built_in = without_built_in,
            .flags = config.flags,
            .sources = sources};
  }
};

struct ChosenType {
  const DataType* type = nullptr;
  std::vector<std::size_t> counts;
};

struct TypeChoice {
  // Some runners are built for a whole data set, whichever of its types are chosen.
  std::list<DataType> known;
  std::vector<ChosenType> chosen;
};

TypeChoice choose_types(const RunSpec& run_spec, const Config& config, const Mode& mode);

// Returns null without --data.
std::shared_ptr<const UserDataset> load_user_dataset(const RunSpec& run_spec, const Config& config);

}  // namespace serbench
