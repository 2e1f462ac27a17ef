#include "report/filter.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace serbench {
namespace {

// By filter option, the values that the runs have.
using StoredValues = std::map<std::string_view, std::set<std::string>>;

void require_stored(const char* option, const std::vector<std::string>& requested,
                    StoredValues& stored) {
  const std::vector<std::string> names(std::from_range, stored[option]);
  for (const std::string& name : requested) {
    if (names.empty() || !matches_filter(names, name)) {
      throw FilterError("{} {:?} matches nothing in the run, which has: {}", option, name,
                        escape_control_characters(fmt::to_string(fmt::join(names, ", "))));
    }
  }
}

void validate_filter(const ReportFilter& filter, std::span<const StoredRun> runs) {
  StoredValues stored;
  for (const StoredRun& run : runs) {
    for (const RowDescription& row : run.description.rows) {
      stored["--lang"].insert(row.language);
      stored["--format"].insert(row.standard);
      stored["--serializer"].insert(
          {row.serializer, row.runner.empty() ? row.serializer : row.runner});
    }
    for (const CellDescription& cell : run.description.cells) {
      stored["--data-set"].insert(cell.data_set);
      stored["--type"].insert(cell.key.type);
      stored["--n"].insert(std::to_string(cell.key.batch_size));
    }
  }
  require_stored("--lang", filter.languages, stored);
  require_stored("--format", filter.formats, stored);
  require_stored("--serializer", filter.serializers, stored);
  require_stored("--data-set", filter.data_sets, stored);
  require_stored("--type", filter.types, stored);
  for (const std::size_t batch_size : filter.batch_sizes) {
    require_stored("--n", {std::to_string(batch_size)}, stored);
  }
}

void filter_run(const ReportFilter& filter, StoredRun& run) {
  std::map<std::string, std::vector<std::string>> row_names;
  for (const RowDescription& row : run.description.rows) {
    row_names[row.language].push_back(row.serializer);
  }
  const auto accepts_row = [&](const RowDescription& row) {
    return matches_filter(filter.languages, row.language) &&
           matches_filter(filter.formats, row.standard) &&
           (matches_filter(filter.serializers, row.serializer) ||
            (matches_filter(filter.serializers, row.runner) &&
             !matches_filter(row_names.at(row.language), row.runner)));
  };
  const auto accepts_cell = [&](const CellDescription& cell) {
    return matches_filter(filter.types, cell.key.type) &&
           matches_filter(filter.data_sets, cell.data_set) &&
           (filter.batch_sizes.empty() ||
            std::ranges::contains(filter.batch_sizes, cell.key.batch_size));
  };
  std::erase_if(run.entries, [&](const auto& entry) {
    return !accepts_row(run.description.rows[entry.second.row_index]) ||
           !accepts_cell(run.description.cells[entry.second.cell_index]);
  });
}

}  // namespace

void apply_filter(ReportFilter filter, std::span<StoredRun> runs) {
  if (matches_filter(filter.languages, "all")) {
    filter.languages.clear();
  }
  validate_filter(filter, runs);
  const auto has_entries = [](const StoredRun& run) { return !run.entries.empty(); };
  const bool had_entries = std::ranges::any_of(runs, has_entries);
  for (StoredRun& run : runs) {
    filter_run(filter, run);
  }
  if (had_entries && std::ranges::none_of(runs, has_entries)) {
    throw FilterError("no row and cell of the run passes all of the filters");
  }
}

}  // namespace serbench
