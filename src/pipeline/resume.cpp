#include "pipeline/resume.hpp"

#include <algorithm>
#include <ranges>

#include "support/error.hpp"

namespace serbench {
namespace {

// Throws InputError if the two differ in anything that affects times.
void require_same_setup(const StoredRun& stored_run, const RunDescription& current) {
  const RunDescription& stored = stored_run.description;
  const auto require = [&](bool is_same, std::string_view name, std::string_view detail = "") {
    if (!is_same) {
      throw InputError("{} cannot be resumed, because {} has changed{}",
                       stored_run.directory.string(), name, detail);
    }
  };
  const auto require_equal = [&](std::string_view name, const auto& before, const auto& after) {
    require(before == after, name, fmt::format(" from {} to {}", before, after));
  };
  const auto format_shard = [](const std::optional<ShardDescription>& shard) {
    return shard ? fmt::format("{}/{}", shard->index, shard->count) : "none";
  };
  require_equal("the seed", stored.seed, current.seed);
  require_equal("the mode", stored.mode, current.mode);
  require_equal("the number of repetitions", stored.repetition_count, current.repetition_count);
  require_equal("--io", stored.io_mode, current.io_mode);
  require(stored.interleaving_id == current.interleaving_id,
          "the build that it was interleaved with");
  require_equal("the shard", format_shard(stored.shard), format_shard(current.shard));
  require(stored.cells == current.cells, "the data");
  require_equal("the CPU", stored.machine.format_cpu(), current.machine.format_cpu());
  require(stored.sampling == current.sampling, "the sampling");
  require(stored.toolchains == current.toolchains, "a toolchain, or its settings");
  require(std::ranges::equal(stored.rows, current.rows, {}, &RowDescription::serializer,
                             &RowDescription::serializer),
          "the choice of rows");
  for (const auto& [before, after] : std::views::zip(stored.rows, current.rows)) {
    // A row that could not be built before has no programs, and may have them now.
    require(std::ranges::includes(after.programs, before.programs),
            "the build of " + after.serializer);
  }
}

// A row's own fault is not retried. An external kill or a missing library is.
bool is_permanent(const std::optional<Failure>& failure) {
  return failure && is_fault(failure->get_status()) && !failure->is_external();
}

}  // namespace

std::vector<ValidatedBenchmark> resume_run(std::vector<ValidatedBenchmark> benchmarks,
                                           RunDescription description, RunWriter& writer) {
  const StoredRun before = load_run(writer.directory());
  require_same_setup(before, description);
  writer.load_progress();
  description.start_time = before.description.start_time;
  writer.begin(std::move(description));
  for (auto& [key, cell, row, result] : benchmarks) {
    const auto entry = before.entries.find(key);
    const BenchmarkResult* stored = entry == before.entries.end() ? nullptr : &entry->second.result;
    if (stored != nullptr && is_permanent(stored->failure)) {
      result.failure = stored->failure;
    } else if (stored == nullptr || stored->get_status() != result.get_status()) {
      writer.record_result(key, result);
    }
  }
  return benchmarks;
}

}  // namespace serbench
