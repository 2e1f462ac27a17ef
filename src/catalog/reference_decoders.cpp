#include "catalog/reference_decoders.hpp"

#include <algorithm>
#include <limits>
#include <set>
#include <tuple>

namespace serbench {

std::vector<const RowSpec*> select_reference_decoders(std::span<const RowSpec* const> catalog_rows,
                                                      const RowSpec& writer,
                                                      const ReferenceDecoderCriteria& criteria) {
  constexpr std::size_t kMaxDecoders = 3;
  const std::vector<std::string>& preferred = criteria.preferred_rows;
  std::vector<const RowSpec*> candidates;
  for (const RowSpec* row : catalog_rows) {
    const Runner& runner = *row->runner;
    const bool trusted = runner.built_in || row->reference_rank ||
                         std::ranges::contains(preferred, row->qualified_name());
    const bool has_toolchain =
        runner.language == writer.runner->language || runner.language->id == kDefaultLanguage;
    if (writer.standard != kNoStandard && row->standard == writer.standard && trusted &&
        has_toolchain && criteria.can_decode(*row)) {
      candidates.push_back(row);
    }
  }
  std::ranges::stable_sort(candidates, {}, [&](const RowSpec* row) {
    return std::tuple(std::ranges::find(preferred, row->qualified_name()) - preferred.begin(),
                      row->runner->language != writer.runner->language,
                      row->reference_rank.value_or(std::numeric_limits<int>::max()),
                      estimate_typical_build_seconds(row));
  });
  std::vector<const RowSpec*> decoders;
  std::set<std::string> libraries{writer.runner->library};
  for (const RowSpec* row : candidates) {
    if (decoders.size() < kMaxDecoders && libraries.insert(row->runner->library).second) {
      decoders.push_back(row);
    }
  }
  return decoders;
}

double estimate_typical_build_seconds(const RowSpec* row) {
  constexpr double kTypeCount = 5;
  constexpr double kFieldCount = 100;
  const BuildSeconds& seconds = row->runner->build_seconds;
  return seconds.fixed + (kTypeCount * seconds.per_type) + (kFieldCount * seconds.per_field);
}

}  // namespace serbench
