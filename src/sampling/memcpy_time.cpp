#include "sampling/memcpy_time.hpp"

#include <algorithm>
#include <chrono>
#include <cstring>
#include <limits>
#include <vector>

namespace serbench {

double measure_memcpy_time(std::size_t size) {
  using Clock = std::chrono::steady_clock;
  const std::vector<char> from(size, 1);
  std::vector<char> to(size, 2);
  double fastest = std::numeric_limits<double>::max();
  for (int copy = 0; copy < 6; ++copy) {
    const auto start = Clock::now();
    std::memcpy(to.data(), from.data(), size);
    asm volatile("" : : "r"(to.data()) : "memory");
    fastest =
        std::min(fastest, std::chrono::duration<double, std::nano>(Clock::now() - start).count());
  }
  return fastest;
}

}  // namespace serbench
