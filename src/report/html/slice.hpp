// A slice is what one ranking shows: a cell in one scope, or the mean over several cells.
#pragma once

#include <compare>
#include <map>

#include "report/report.hpp"

namespace serbench {

struct SliceKey {
  std::string data_set;
  // Empty for the mean over the data set's types.
  std::string type;
  // Zero for the mean over every N.
  std::size_t n = 0;
  Parameters parameters;
  std::string scope;

  bool is_cell() const { return !type.empty() && n > 0; }
  auto operator<=>(const SliceKey&) const = default;
};

// In the report's order, of every language and status.
using Slice = std::vector<const Result*>;

std::map<SliceKey, Slice> make_slices(const Report& report);

// The ok results of each language. A cell keeps its figures per call; a mean is per instance.
std::map<std::string, Summary> rank_by_language(const SliceKey& key, const Slice& slice);

// Returns the `type`, `n` and formatted `parameters` of each cell.
Json encode_slice_cells(const Summary& summary);

// The `io` that one row's results share, or "mixed".
std::string get_io_label(const Slice& results);

// What the audit and the sampler observed in one row's results. A property that differs between
// cells gets its unfavourable value.
Json describe_observations(const Slice& results);

// The lines of a ranking, its leaders and the cells behind it, for each language.
Json encode_slice(const SliceKey& key, const Slice& slice);

// Each repetition's times, in the order of a cell's lines.
Json encode_samples(const Slice& slice);

}  // namespace serbench
