// A run that is split over several machines, a directory for each shard.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "results/run_directory.hpp"
#include "support/names.hpp"

namespace serbench {

// Shard `index` of `count`, from 1.
struct Shard {
  std::size_t index = 1;
  std::size_t count = 1;

  // Cells are assigned round-robin.
  bool contains_cell(std::size_t cell_index) const { return cell_index % count == index - 1; }
};

// From "I/N". Throws InputError.
Shard parse_shard(const std::string& text);

// Returns the subdirectories `shard-I` that have a run.json, or else `directory` itself.
std::vector<fs::path> list_run_directories(const fs::path& directory);

// Returns each shard, as "2/4", that belongs with `runs` and is not among them.
std::vector<std::string> list_missing_shards(std::span<const StoredRun> runs);

}  // namespace serbench
