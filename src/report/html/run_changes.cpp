#include "report/html/run_changes.hpp"

#include <algorithm>
#include <deque>

#include "report/report_json.hpp"

namespace serbench {
namespace {

// The ok results that two runs share: before[i] and after[i] are of one row, cell and I/O mode.
class SharedResults {
 public:
  void add(const Result& earlier, const Result& later) {
    if (earlier.cell->type_hash != later.cell->type_hash) {
      has_different_data = true;
    } else if (earlier.io == later.io) {
      before.push_back(&earlier);
      after.push_back(&later);
    } else {
      before.push_back(copy_with_bytes_figures(earlier));
      after.push_back(copy_with_bytes_figures(later));
    }
  }

  Slice before;
  Slice after;
  bool has_different_data = false;

 private:
  // Every ok result has a bytes child, whichever --io its run had.
  const Result* copy_with_bytes_figures(const Result& result) {
    Result& copy = copies_.emplace_back(result);
    if (copy.io != kBytesIo) {
      copy.io = kBytesIo;
      copy.figures = copy.children.front().figures;
      copy.other_total.reset();
    }
    return &copy;
  }

  std::deque<Result> copies_;
};

const Result* find_ok_result(const std::map<SliceKey, Slice>& slices, const Result& counterpart) {
  const auto cell = slices.find({.data_set = counterpart.cell->data_set,
                                 .type = counterpart.key.type,
                                 .n = counterpart.key.batch_size,
                                 .parameters = counterpart.key.parameters,
                                 .scope = counterpart.scope});
  if (cell == slices.end()) {
    return nullptr;
  }
  const auto found = std::ranges::find(cell->second, counterpart.key, &Result::key);
  return found != cell->second.end() && (*found)->is_ok() ? *found : nullptr;
}

const char* judge_change(const Estimate& before, const Estimate& after) {
  if (!before.interval || !after.interval) {
    return "unknown";
  }
  if (significantly_less(after, before)) {
    return "faster";
  }
  return significantly_less(before, after) ? "slower" : "same";
}

Json describe_side(const Summary::Line& line) {
  Json side;
  add_figures(side, line.figures);
  side["other_scope_ns"] = encode_estimate(line.other_total);
  return side;
}

Json describe_change(const Summary::Line& before, const Summary::Line& after) {
  const Estimate total_ratio = ratio(after.figures.total, before.figures.total);
  const BenchmarkKey& key = after.results.front()->key;
  return {{"language", key.language},
          {"serializer", key.serializer},
          {"io", get_io_label(after.results)},
          {"before", describe_side(before)},
          {"after", describe_side(after)},
          {"ratio", total_ratio.value},
          {"ratio_ci", encode_interval(total_ratio)},
          {"verdict", judge_change(before.figures.total, after.figures.total)}};
}

}  // namespace

Json compare_slice(const SliceKey& key, const std::map<SliceKey, Slice>& earlier_slices,
                   const Slice& after) {
  SharedResults shared;
  for (const Result* later : after) {
    const Result* earlier = find_ok_result(earlier_slices, *later);
    if (earlier != nullptr && later->is_ok()) {
      shared.add(*earlier, *later);
    }
  }
  Json comparison{{"has_different_data", shared.has_different_data},
                  {"coverage", Json::array()},
                  {"changes", Json::array()}};
  // Both sides have the same rows in the same cells, so their summaries select the same cells.
  const std::map<std::string, Summary> earlier_rankings = rank_by_language(key, shared.before);
  for (const auto& [language, ranking] : rank_by_language(key, shared.after)) {
    comparison["coverage"].push_back(
        {{"language", language}, {"cells", encode_slice_cells(ranking)}});
    std::map<std::string, const Summary::Line*> earlier_lines;
    for (const Summary::Line& line : earlier_rankings.at(language).lines) {
      earlier_lines[line.results.front()->key.serializer] = &line;
    }
    for (const Summary::Line& line : ranking.lines) {
      comparison["changes"].push_back(
          describe_change(*earlier_lines.at(line.results.front()->key.serializer), line));
    }
  }
  return comparison;
}

}  // namespace serbench
