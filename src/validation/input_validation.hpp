#pragma once

#include <optional>

#include "datasets/pool.hpp"
#include "protocol/launch.hpp"

namespace serbench {

// A member is empty if it cannot be measured on the type.
struct InputValidation {
  std::optional<bool> validates_utf8;
  std::optional<bool> rejects_truncated;
};

// Feeds the reader invalid UTF-8 and truncated payloads, made from the pool's instances.
InputValidation measure_input_validation(const BuiltRow& row, const Pool& pool);

}  // namespace serbench
