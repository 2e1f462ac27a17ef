// The stages that decide what a command measures. They start no process and write no file.
#pragma once

#include <list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/benchmark_key.hpp"
#include "pipeline/workload.hpp"
#include "sampling/benchmark.hpp"

namespace serbench {

// The configuration files, with the options of a RunSpec applied.
struct RunSettings {
  Config config;
  std::string mode_name;
  Mode mode;
};

// `default_mode` replaces the configuration's.
RunSettings resolve_settings(const RunSpec& run_spec,
                             const std::optional<std::string>& default_mode = {});

struct Datasets {
  // Null unless the data is a user's file.
  std::shared_ptr<const UserDataset> user_dataset;
  std::unique_ptr<Workload> workload;
  std::list<Cell> cells;
};

// `user_dataset` is the user's data if it has been read before, as standard input is read only
// once.
Datasets load_datasets(const RunSpec& run_spec, const RunSettings& settings,
                       std::shared_ptr<const UserDataset> user_dataset = {});

struct ExpansionOptions {
  IoMode io = IoMode::kBytes;
  // The rows were selected by name or format, so they get a user's type even if their data sets
  // are all specialised.
  bool rows_are_named = false;
};

// Returns a benchmark for each row that runs each cell, cell by cell. They point into `datasets`.
std::vector<Benchmark> expand_benchmarks(std::span<const RowSpec* const> rows,
                                         const Datasets& datasets, const ExpansionOptions& options);

// Returns the distinct cells in order.
std::vector<const Cell*> list_cells(std::span<const Benchmark> benchmarks);

// Returns the benchmarks whose cells belong to `shard`. Throws InputError if cells are too few.
std::vector<Benchmark> select_shard(std::span<const Benchmark> benchmarks, Shard shard);

// Owns what the benchmarks point to.
struct RunPlan {
  RunSpec run_spec;
  RunSettings settings;
  Catalog catalog;
  Datasets datasets;
  std::vector<Benchmark> benchmarks;
  // A hash of the benchmarks before sharding, which is equal for all shards of one run.
  std::string unsharded_hash;
};

// Runs the stages above. Throws InputError for invalid options, and if no benchmark is left.
RunPlan plan_run(const RunSpec& run_spec, std::shared_ptr<const UserDataset> user_dataset = {});

}  // namespace serbench
