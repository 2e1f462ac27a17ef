#include "results/shards.hpp"

#include <charconv>
#include <set>

#include "support/error.hpp"

namespace serbench {

Shard parse_shard(const std::string& text) {
  const auto parse_number = [](std::string_view digits) {
    std::size_t value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
    return error == std::errc() && end == digits.end() ? value : 0;
  };
  const std::size_t slash = text.find('/');
  const Shard shard{.index = parse_number(text.substr(0, slash)),
                    .count = parse_number(text.substr(slash + 1))};
  if (slash == std::string::npos || shard.index == 0 || shard.index > shard.count) {
    throw InputError("--shard: expected I/N with I from 1 to N, got '{}'", text);
  }
  return shard;
}

std::vector<fs::path> list_run_directories(const fs::path& directory) {
  std::vector<fs::path> shards = list_directory(directory);
  std::erase_if(shards, [](const fs::path& child) {
    return !child.filename().string().starts_with("shard-") || !fs::exists(child / "run.json");
  });
  return shards.empty() ? std::vector{directory} : shards;
}

std::vector<std::string> list_missing_shards(std::span<const StoredRun> runs) {
  std::map<std::pair<std::string, std::size_t>, std::set<std::size_t>> present;
  for (const StoredRun& run : runs) {
    if (const std::optional<ShardDescription>& shard = run.description.shard) {
      present[{shard->unsharded_hash, shard->count}].insert(shard->index);
    }
  }
  std::vector<std::string> missing;
  for (const auto& [group, indices] : present) {
    for (std::size_t index = 1; index <= group.second; ++index) {
      if (!indices.contains(index)) {
        missing.push_back(fmt::format("{}/{}", index, group.second));
      }
    }
  }
  return missing;
}

}  // namespace serbench
