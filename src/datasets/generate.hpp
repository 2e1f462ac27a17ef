#pragma once

#include "datasets/random.hpp"
#include "model/schema.hpp"
#include "serbench/value.hpp"

namespace serbench {

// The maximum wire-encoded size of one call's input.
inline constexpr std::size_t kMaxCallBytes = std::size_t{60} << 20U;

// Calls `visit` with a zero of the C++ type that represents the number type `kind`.
auto visit_number_type(TypeKind kind, const auto& visit) {
  switch (kind) {
    case TypeKind::kI32:
      return visit(std::int32_t{});
    case TypeKind::kU64:
      return visit(std::uint64_t{});
    case TypeKind::kF32:
      return visit(float{});
    case TypeKind::kF64:
      return visit(double{});
    default:
      return visit(std::int64_t{});
  }
}

// Generates one instance in the form that runners return: a record is a map in field order, an enum
// is its symbol, a map is sorted by key, and a list of numbers is packed. `shared_count` counts the
// shared records of the earlier instances in a batch.
Value generate(const Type& type, Random& random, std::size_t* shared_count = nullptr);

}  // namespace serbench
