// Decides whether objects are maps, whose keys are data, or records, whose keys are field names.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "serbench/value.hpp"

namespace serbench::input {

// All the values at one path.
using Values = std::vector<const Value*>;

struct KeyUse {
  std::string_view key;
  Values values;
};

// Every key of the objects. The order is consistent with each object's own, where that is possible.
std::vector<KeyUse> collect_keys(const Values& objects);

// `field_name` names the field that contains the `object_count` objects, or is empty.
bool are_map_keys(std::span<const KeyUse> keys, std::size_t object_count,
                  std::string_view field_name);

}  // namespace serbench::input
