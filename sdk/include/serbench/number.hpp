// Numbers in formats with a schema.
#pragma once

#include <bit>
#include <type_traits>
#include <variant>

#include "serbench/domain.hpp"
#include "serbench/errors.hpp"
#include "serbench/value.hpp"

namespace serbench {

// Reads every number of a packed list. They are folded into one, because a use() for each would
// keep the loop from vectorising, and a visit would then cost more than a copy.
template <Number N>
void use_numbers(const auto& list) {
  using Bits = std::conditional_t<sizeof(N) == 4, std::uint32_t, std::uint64_t>;
  Bits folded = 0;
  for (const N number : list) {
    folded ^= std::bit_cast<Bits>(number);
  }
  use(folded);
}

// An untyped number, as the type that a schema gives it.
template <class N>
N number_of(const Value& value) {
  return std::visit(
      []<class V>(const V& held) -> N {
        if constexpr (std::is_arithmetic_v<V>) {
          return static_cast<N>(held);
        } else {
          mismatch("another kind of value where the schema has", "a number");
        }
      },
      value.data());
}

}  // namespace serbench
