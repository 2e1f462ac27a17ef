// The dashboard's comparison of two runs.
#pragma once

#include "report/html/slice.hpp"

namespace serbench {

// Each row's total in `after` over its total in the earlier run. Both totals cover the same cells:
// those of `after` in which both runs timed the row on the same data.
Json compare_slice(const SliceKey& key, const std::map<SliceKey, Slice>& earlier_slices,
                   const Slice& after);

}  // namespace serbench
