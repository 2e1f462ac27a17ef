#pragma once

#include <bit>
#include <cstdint>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

#include "support/hash.hpp"

namespace serbench {

// The C++ standard specifies mt19937_64's output but not the distributions', so those are ours.
class Random {
 public:
  // Each `purpose` gets an independent sequence.
  Random(std::uint64_t seed, std::string_view purpose) : engine_(hash(purpose, seed)) {}

  // From 0 to `most`, both included.
  std::uint64_t next_integer(std::uint64_t most) {
    const std::uint64_t mask = most == 0 ? 0 : ~std::uint64_t{0} >> std::countl_zero(most);
    std::uint64_t drawn = 0;
    do {
      drawn = engine_() & mask;
    } while (drawn > most);
    return drawn;
  }

  // Picks a bit length first, so that every order of magnitude is well represented.
  std::uint64_t next_skewed_integer(std::uint64_t most) {
    const std::uint64_t dropped = next_integer(static_cast<std::uint64_t>(std::bit_width(most)));
    return next_integer(dropped == 64 ? 0 : most >> dropped);
  }

  // In [0, 1).
  double fraction() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }

  bool next_bool(double chance) { return fraction() < chance; }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[next_integer(left - 1)]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace serbench
