// Types that are written whole and read back in part: projections, windows and views.
#pragma once

#include "model/schema.hpp"
#include "serbench/value.hpp"

namespace serbench {

class Yaml;

// From the keys `project`, `window` and `view` of a type file.
Part read_part(const Yaml& file, const Type& root);

// What a reader must return for this instance.
Value extract_part(const DataType& type, const Value& instance);

// For a runner: the shape of each top-level array, and its window. Null if there is no array.
Value array_layout(const DataType& type);

}  // namespace serbench
