// Type file options for arrays: padded rows, masks, positions and special values.
#pragma once

#include "datasets/random.hpp"
#include "model/schema.hpp"
#include "serbench/value.hpp"

namespace serbench {

class Yaml;

// Reads `positions`, `mask_of` and `include`. The array's shape and element must have been read.
void read_array_options(const Yaml& node, Type& array);

// Throws InputError unless the last field's `mask_of`, if any, names an earlier array of its shape.
void check_mask(const Yaml& node, const Type& record);

// Applies `positions`, `filled` and `include` to generated numbers.
void shape_numbers(const Type& array, Numbers& numbers, Random& random);

void mask_numbers(const Numbers& source, Numbers& mask);

}  // namespace serbench
