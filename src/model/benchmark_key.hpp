#pragma once

#include <compare>
#include <cstddef>
#include <map>
#include <string>

namespace serbench {

// Further axes of a measurement, by name. An axis needs no code in the store or the reports.
using Parameters = std::map<std::string, std::string>;

// Identifies a cell: the data on which rows are ranked against each other.
struct CellKey {
  std::string type;
  std::size_t batch_size = 1;
  Parameters parameters;

  auto operator<=>(const CellKey&) const = default;
};

// Identifies one row in one cell.
struct BenchmarkKey {
  std::string language;
  std::string serializer;
  std::string type;
  // Instances in one call, which the command line and the reports call N.
  std::size_t batch_size = 1;
  Parameters parameters;

  CellKey get_cell() const { return {type, batch_size, parameters}; }
  auto operator<=>(const BenchmarkKey&) const = default;
};

}  // namespace serbench
