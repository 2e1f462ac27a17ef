#include "sampling/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "datasets/random.hpp"

namespace serbench {
namespace {

// The benchmarks of one language in one cell.
struct CellRows {
  const DataType* type = nullptr;
  std::size_t batch_size = 1;
  std::vector<std::size_t> benchmark_indices;
};

// Cells are matched by name, because the two builds of `compare` each have their own.
std::map<std::string, std::vector<CellRows>> group_by_language_and_cell(
    std::span<const ValidatedBenchmark> benchmarks) {
  std::map<std::string, std::vector<CellRows>> languages;
  for (std::size_t index = 0; index < benchmarks.size(); ++index) {
    const BenchmarkKey& key = benchmarks[index].key;
    std::vector<CellRows>& cells = languages[key.language];
    const auto found = std::ranges::find_if(cells, [&](const CellRows& cell) {
      return cell.type->name == key.type && cell.batch_size == key.batch_size;
    });
    CellRows& cell = found == cells.end()
                         ? cells.emplace_back(benchmarks[index].cell->type, key.batch_size)
                         : *found;
    cell.benchmark_indices.push_back(index);
  }
  return languages;
}

// Returns the first repetition of each launch, followed by the number of repetitions.
std::vector<std::size_t> list_launch_boundaries(const Mode& mode, LaunchPer launch_per) {
  if (launch_per == LaunchPer::kRepetition) {
    return std::ranges::to<std::vector>(std::views::iota(0UZ, mode.repetitions + 1));
  }
  // Repetition 0 is dropped, so the first launch takes it in addition to its share.
  const std::size_t kept_count = mode.repetitions - 1;
  const std::size_t launch_count = std::min(mode.launches, kept_count);
  std::vector<std::size_t> boundaries{0};
  for (std::size_t launch = 1; launch <= launch_count; ++launch) {
    boundaries.push_back(1 + (launch * kept_count / launch_count));
  }
  return boundaries;
}

bool shares_launch(LaunchPer launch_per, const CellRows& previous, const CellRows& next) {
  return launch_per == LaunchPer::kDataSet
             ? previous.type->data_set == next.type->data_set
             : launch_per == LaunchPer::kType && previous.type->name == next.type->name;
}

ScheduleBlock make_block(const CellRows& cell, std::size_t first_repetition,
                         std::size_t end_repetition, std::uint64_t seed) {
  ScheduleBlock block{.benchmark_indices = cell.benchmark_indices};
  for (std::size_t repetition = first_repetition; repetition < end_repetition; ++repetition) {
    Random random(seed,
                  fmt::format("order {} {} {}", cell.type->name, cell.batch_size, repetition));
    std::vector<std::size_t> shuffled = cell.benchmark_indices;
    random.shuffle(shuffled);
    for (std::size_t order = 0; order < shuffled.size(); ++order) {
      block.measurements.push_back({.benchmark_index = shuffled[order],
                                    .repetition = repetition,
                                    .order = order,
                                    .seed = random.next_integer(UINT32_MAX)});
    }
  }
  return block;
}

}  // namespace

Schedule make_schedule(std::span<const ValidatedBenchmark> benchmarks, const Mode& mode,
                       const Config& config) {
  Schedule schedule{.repetition_count = mode.repetitions};
  for (const auto& [language, cells] : group_by_language_and_cell(benchmarks)) {
    const Sampling& sampling = config.get_sampling(language);
    const std::vector<std::size_t> boundaries = list_launch_boundaries(mode, sampling.launch_per);
    for (std::size_t launch = 0; launch + 1 < boundaries.size(); ++launch) {
      for (std::size_t index = 0; index < cells.size(); ++index) {
        if (index == 0 || !shares_launch(sampling.launch_per, cells[index - 1], cells[index])) {
          schedule.groups.push_back({.sampling = sampling});
        }
        schedule.groups.back().blocks.push_back(
            make_block(cells[index], boundaries[launch], boundaries[launch + 1], config.seed));
      }
    }
  }
  return schedule;
}

}  // namespace serbench
