// The content of run.json. docs/results.md describes it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/benchmark_key.hpp"
#include "model/benchmark_result.hpp"
#include "support/json.hpp"

namespace serbench {

inline constexpr int kRunFormatVersion = 1;

// It has no host or user name, because runs are shared.
struct MachineDescription {
  std::string cpu;
  std::string cpu_family;
  std::string cpu_model;
  std::size_t core_count = 0;
  bool is_virtual = false;
  std::uint64_t memory_bytes = 0;
  std::string system;

  // Returns a string that identifies the CPU model.
  std::string format_cpu() const;
};

// The last three members are set if one launch serves several repetitions.
struct SamplingDescription {
  std::size_t window_count = 0;
  double window_ns = 0;
  double pass_ns = 0;
  double operation_ns = 0;
  std::optional<std::string> launch_per;
  std::optional<double> warm_up_ns;
  std::optional<double> settle_ns;

  bool operator==(const SamplingDescription&) const = default;
};

struct ToolchainDescription {
  std::string compiler;
  std::string flags;
  std::map<std::string, std::string> environment;
  SamplingDescription sampling;

  bool operator==(const ToolchainDescription&) const = default;
};

struct CellDescription {
  CellKey key;
  std::string data_set;
  std::string description;
  std::size_t pool_size = 0;
  // A hash of the pool's data.
  std::string type_hash;
  // The type is ranked alone, at its largest N.
  bool is_ranked_alone = false;
  // A read returns the whole value, not a part of it.
  bool is_read_whole = true;

  bool operator==(const CellDescription&) const = default;
};

struct RowDescription {
  std::string language;
  std::string serializer;
  std::string runner;
  std::string library;
  std::string url;
  std::string standard;
  std::optional<std::string> encoding;
  bool is_baseline = false;
  bool is_prebuilt = false;
  // The directory name of a --source checkout.
  std::string source;
  std::string flags;
  // Absent if the row was never launched.
  std::optional<RowFacts> facts;
  // By data set, the fingerprints of the row's executables and of their sources.
  std::map<std::string, std::string> programs;
  std::map<std::string, std::string> source_hashes;
};

struct ShardDescription {
  // From 1.
  std::size_t index = 1;
  std::size_t count = 1;
  // Equal for all shards of one run.
  std::string unsharded_hash;
};

// An option that affects how a user's data is read.
struct DataOption {
  std::string name;
  // Absent for a flag.
  std::optional<std::string> value;
};

struct UserDataDescription {
  std::string file;
  std::vector<DataOption> options;
  std::vector<std::string> summary;
  // All inference notes, and those among them that affect the measurement.
  std::vector<std::string> findings;
  std::vector<std::string> notes;
  // The text of a type file.
  std::string schema;
};

struct CommandDescription {
  // Each is "--option=value". Absent if the run cannot be resumed from them.
  std::optional<std::vector<std::string>> arguments;
  // The options whose values are left out of `arguments`, as in "--records".
  std::vector<std::string> withheld_options;
  std::vector<std::string> types;
  std::vector<std::string> settings;
  std::vector<std::string> runner_directories;
  std::string config_file;
};

// File contents by file name.
using SourceFiles = std::map<std::string, std::string>;

struct RunDescription {
  std::string serbench_version;
  // ISO 8601, in UTC.
  std::string start_time;
  std::uint64_t seed = 0;
  std::string mode;
  // Includes the warm-up repetition.
  std::size_t repetition_count = 2;
  // The value of --io.
  std::string io_mode;
  // Shared by the two runs of an interleaved comparison, and otherwise empty.
  std::string interleaving_id;
  // Set if a row reads or writes files.
  std::string file_system;
  CommandDescription command;
  MachineDescription machine;
  SamplingDescription sampling;
  std::optional<ShardDescription> shard;
  std::optional<UserDataDescription> user_data;
  std::vector<CellDescription> cells;
  std::vector<RowDescription> rows;
  // By language.
  std::map<std::string, ToolchainDescription> toolchains;
  // By language, then by runner.
  std::map<std::string, std::map<std::string, SourceFiles>> sources;
};

Json encode_description(RunDescription description);
Json encode_row(RowDescription row);

// Validates and migrates `json`, the content of `file`. Throws InputError with the line and key.
RunDescription decode_description(const Json& json, const fs::path& file);

inline RunDescription read_description(const fs::path& file) {
  return decode_description(read_json(file), file);
}

}  // namespace serbench
