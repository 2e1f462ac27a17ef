// Every variable of a file's root group, for the compliance cases.
#pragma once

#include <array>

#include "file.hpp"

namespace nc {

using serbench::Value;

inline Value::List read_values(int file, int variable, nc_type type, std::size_t count) {
  const auto read = [&]<class N>(int (*get)(int, int, N*)) {
    std::vector<N> numbers(count);
    check(get(file, variable, numbers.data()));
    return Value::List(numbers.begin(), numbers.end());
  };
  if (type == NC_CHAR || type > NC_UINT64) {
    serbench::unsupported("the adapter has no value for this type");
  }
  if (type == NC_FLOAT) {
    return read(nc_get_var_float);
  }
  if (type == NC_DOUBLE) {
    return read(nc_get_var_double);
  }
  return type == NC_UINT64 ? read(nc_get_var_ulonglong) : read(nc_get_var_longlong);
}

inline Value contents(int file) {
  int count = 0;
  check(nc_inq_nvars(file, &count));
  Value::Map variables;
  for (int variable = 0; variable < count; ++variable) {
    std::array<char, NC_MAX_NAME + 1> name{};
    std::array<int, NC_MAX_VAR_DIMS> dimensions{};
    nc_type type = NC_NAT;
    int rank = 0;
    check(nc_inq_var(file, variable, name.data(), &type, &rank, dimensions.data(), nullptr));
    serbench::Extents shape;
    for (const int dimension : std::span(dimensions).first(static_cast<std::size_t>(rank))) {
      check(nc_inq_dimlen(file, dimension, &shape.emplace_back()));
    }
    variables.emplace_back(
        name.data(),
        serbench::nested(read_values(file, variable, type, serbench::product(shape)), shape));
  }
  return variables;
}

}  // namespace nc
