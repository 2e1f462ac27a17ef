// Sends one data type or edge value from every writer of a matrix to every reader.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "compliance/interop.hpp"
#include "sampling/benchmark.hpp"

namespace serbench {

// One matrix while it is filled.
struct MatrixContext {
  InteropMatrix* matrix = nullptr;
  std::optional<RowPair> pair;
  // The untyped builds, by index in the matrix.
  std::map<std::size_t, Session> untyped_sessions;
  // The versions of the standard that have the matrix's encoding, oldest first.
  std::vector<std::string> versions;
};

// `filter_value` is the value of --type that selects the type of `cell`.
void exchange_type(MatrixContext& context, std::span<const ValidatedBenchmark> benchmarks,
                   const Cell& cell, const std::string& filter_value);

void exchange_edge_value(MatrixContext& context, const Case& roundtrip_case);

}  // namespace serbench
