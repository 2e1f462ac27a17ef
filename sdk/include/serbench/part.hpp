// The projection of a row that has no column selection: it decodes everything, then this slices.
#pragma once

#include "serbench/binding.hpp"

namespace serbench::detail {

template <class Whole, class Part>
void copy_part(const Whole& whole, Part& part) {
  if constexpr (std::same_as<Whole, Part>) {
    part = whole;
  } else if constexpr (List<Part>) {
    part.resize(whole.size());
    for (std::size_t index = 0; index < whole.size(); ++index) {
      copy_part(whole[index], part[index]);
    }
  } else {
    for_each_field(part, [&]<class F>(F /*field*/, auto& to) {
      for_each_field(whole, [&]<class G>(G /*field*/, [[maybe_unused]] const auto& from) {
        if constexpr (F::kNumber == G::kNumber) {
          copy_part(from, to);
        }
      });
    });
  }
}

template <class T>
struct Slicer {
  static void slice(const T& whole, T::Part& part) { copy_part(whole, part); }
};

}  // namespace serbench::detail
