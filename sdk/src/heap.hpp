#pragma once

#include <cstdint>

namespace serbench {

struct HeapCounters {
  std::int64_t allocations = 0;
  std::int64_t live_bytes = 0;
  std::int64_t peak_bytes = 0;
};

// Defined only in the counting copy of a runner, so the timed copy calls malloc directly.
[[gnu::weak]] HeapCounters& heap_counters();

}  // namespace serbench
