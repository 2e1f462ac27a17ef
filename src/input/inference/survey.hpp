// Summaries of all numbers, or all lists, at one path.
#pragma once

#include "input/inference/keys.hpp"

namespace serbench::input {

struct NumberSummary {
  bool has_floats = false;
  // Some integer fits an int64 or a uint64.
  bool integers = false;
  bool negative = false;
  // Also true if the file declares one of them as 64 bits wide.
  bool exceeds_i32 = false;
  bool exceeds_i64 = false;
  bool exceeds_u64 = false;
  // Some integer has no exact double.
  bool has_inexact_integers = false;
  bool has_non_finite = false;
  std::size_t date_count = 0;

  explicit NumberSummary(const Values& numbers);
};

// The item at `index` of each list. The lists have equal lengths.
Values get_items_at(const Values& lists, std::size_t index);

// True for lists of equal length whose positions each have a consistent kind, and not all the same.
bool are_tuples(const Values& lists);

}  // namespace serbench::input
