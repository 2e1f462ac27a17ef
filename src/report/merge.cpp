#include "report/merge.hpp"

#include <algorithm>

#include "results/key_format.hpp"

namespace serbench {
namespace {

EstimatedSeries estimate_series(Series series) {
  const Estimate write = estimate_median(series.write, series.launch_sizes);
  const Estimate read = estimate_median(series.read, series.launch_sizes);
  return {.series = std::move(series), .write = write, .read = read};
}

// A fault has the highest priority, and then the outcome with more routes, as from --io all.
std::pair<bool, std::size_t> get_priority(const BenchmarkResult& outcome) {
  return {is_fault(outcome.get_status()), outcome.is_ok() ? outcome.routes.size() : 0};
}

// Whether one series is a prefix of the other, as in a copy of a run directory.
bool is_copy(const Series& first, const Series& second) {
  const std::size_t count = std::min(first.write.size(), second.write.size());
  return std::ranges::equal(std::span(first.write).first(count),
                            std::span(second.write).first(count));
}

// A program holds only the selected types and stream routes, so equal sources suffice too.
bool has_same_build(const MergedEntry& merged, const MergedEntry& added) {
  const auto find_hash = [&](const std::map<std::string, std::string>& hashes) {
    const auto found = hashes.find(added.cell->data_set);
    return found == hashes.end() ? "" : found->second;
  };
  const std::string program = find_hash(added.row->programs);
  const std::string sources = find_hash(added.row->source_hashes);
  return program.empty() || program == find_hash(merged.row->programs) ||
         (!sources.empty() && sources == find_hash(merged.row->source_hashes));
}

void merge_entry(MergedEntry& merged, MergedEntry added) {
  if (merged.run == nullptr || merged.outcome->get_status() == Status::kUnavailable) {
    merged = std::move(added);
    return;
  }
  if (!has_same_build(merged, added)) {
    throw MergeError(merged.run->directory, added.run->directory,
                     "the build of " + added.row->serializer);
  }
  if (get_priority(*added.outcome) > get_priority(*merged.outcome)) {
    merged.outcome = added.outcome;
  }
  const std::string& start_time = added.run->description.start_time;
  const bool started_together =
      !start_time.empty() && start_time == merged.run->description.start_time;
  for (auto& [route, estimated] : added.series) {
    Series& series = merged.series[route].series;
    // Counting a copy's launches again would narrow the intervals.
    if (!series.write.empty() && !(started_together && is_copy(series, estimated.series))) {
      series.write.append_range(estimated.series.write);
      series.read.append_range(estimated.series.read);
      series.launch_sizes.append_range(estimated.series.launch_sizes);
      merged.series[route] = estimate_series(std::move(series));
    } else if (estimated.series.write.size() > series.write.size()) {
      merged.series[route] = std::move(estimated);
    }
  }
}

// Requires all entries of a cell to have the same data and CPU.
class CellValidator {
 public:
  explicit CellValidator(SameCpu same_cpu) : same_cpu_(same_cpu) {}

  void validate(const MergedEntry& entry) {
    const StoredRun& run = *entry.run;
    const CellDescription& cell = *entry.cell;
    const auto [data_run, first_cell] =
        first_cells_.try_emplace(cell.key, &run, &cell).first->second;
    if (first_cell->type_hash != cell.type_hash) {
      throw MergeError(data_run->directory, run.directory,
                       describe_data_difference(*first_cell, cell));
    }
    const std::string language = same_cpu_ == SameCpu::kForEachLanguage ? entry.row->language : "";
    const StoredRun* cpu_run = first_runs_.try_emplace({language, cell.key}, &run).first->second;
    if (cpu_run != &run &&
        cpu_run->description.machine.format_cpu() != run.description.machine.format_cpu()) {
      throw MergeError(cpu_run->directory, run.directory, "the CPU that timed " + cell.key.type);
    }
  }

 private:
  SameCpu same_cpu_;
  std::map<CellKey, std::pair<const StoredRun*, const CellDescription*>> first_cells_;
  std::map<std::pair<std::string, CellKey>, const StoredRun*> first_runs_;
};

}  // namespace

std::string describe_data_difference(const CellDescription& first, const CellDescription& second) {
  std::string data = "the data of " + format_cell_key(first.key);
  if (first.pool_size == second.pool_size) {
    return data;
  }
  return fmt::format(
      "{}, with pools of {} and {} inputs; the mode, the type and --replay set that number", data,
      first.pool_size, second.pool_size);
}

MergedRuns merge_runs(std::span<StoredRun> runs, SameCpu same_cpu) {
  MergedRuns merged;
  CellValidator validator(same_cpu);
  for (StoredRun& run : runs) {
    std::vector<double> widths;
    for (auto& [key, stored] : run.entries) {
      MergedEntry entry{.run = &run,
                        .row = &run.description.rows[stored.row_index],
                        .cell = &run.description.cells[stored.cell_index],
                        .outcome = &stored.result};
      validator.validate(entry);
      for (auto& [route, series] : stored.series) {
        const EstimatedSeries& estimated = entry.series[route] = estimate_series(std::move(series));
        if (const Estimate total = sum(estimated.write, estimated.read); total.interval) {
          widths.push_back((total.interval->high - total.interval->low) / total.value);
        }
      }
      merge_entry(merged.entries[key], std::move(entry));
    }
    merged.interval_widths.push_back(widths.empty() ? 0 : quantile(widths, 0.5));
  }
  return merged;
}

}  // namespace serbench
