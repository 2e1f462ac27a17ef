#include "datasets/minimal_instances.hpp"

#include <algorithm>

namespace serbench {
namespace {

// A container nested deeper than this gets one item, so that a deep instance stays small.
constexpr int kBranchingLevels = 3;

constexpr double kChanceMissing = 0.2;

void shrink_generator_options(Type& type, int container_depth) {
  using enum TypeKind;
  if (type.kind == kArray || type.kind == kShared) {
    return;
  }
  type.generator = {.integers = {.low = 0, .high = 1'000'000},
                    .reals = {.low = 0, .high = 1000},
                    .size = {.low = 8, .high = 12}};
  if (type.kind == kList || type.kind == kMap) {
    type.generator.size = {.low = 1, .high = ++container_depth <= kBranchingLevels ? 3U : 1U};
  } else if (type.kind == kNullable) {
    type.generator.chance = kChanceMissing;
  } else if (type.kind == kBool) {
    type.generator.chance = 0.5;
  }
  for (Member& member : type.members) {
    member.chance_absent = kChanceMissing;
    shrink_generator_options(member.type, container_depth);
  }
}

}  // namespace

Type make_small_value_type(Type type) {
  shrink_generator_options(type, 0);
  return type;
}

}  // namespace serbench
