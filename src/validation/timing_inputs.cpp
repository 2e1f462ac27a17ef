#include "validation/timing_inputs.hpp"

#include <algorithm>
#include <limits>

namespace serbench {
namespace {

// Makes every number and string unique, and removes what valid libraries cache: map keys come from
// a fixed set because readers intern them, and strings are ASCII because Python's str stores its
// UTF-8 encoding on first use. `depth` counts the enclosing lists and maps.
void set_timing_options(Type& type, std::optional<std::size_t> list_size, int depth) {
  using enum TypeKind;
  if (type.kind == kArray) {
    return;
  }
  auto& options = type.generator;
  if (type.kind == kList || type.kind == kMap) {
    const bool is_outer_list = type.kind == kList && depth == 0;
    // Inner containers are small, so that a deeply nested instance is too.
    const std::uint64_t max_size = is_outer_list ? 16 : (depth < 3 ? 2 : 1);
    const std::uint64_t size =
        is_outer_list && list_size ? *list_size : std::min(options.size.high, max_size);
    options = {.size = {.low = size, .high = size}, .choices = {"first_key", "second_key"}};
    ++depth;
  } else if (type.kind != kShared) {
    // Equal lengths keep a reader's branches as predictable on a new input as on a repeated one.
    options = {.integers = {.low = 300'000'000, .high = 999'999'999},
               .reals = {.low = 128, .high = 999},
               .size = {.low = 16, .high = 16},
               .chance = type.kind == kBool ? 0.5 : 0};
  }
  for (Member& member : type.members) {
    member.chance_absent = 0;
    set_timing_options(member.type, list_size, depth);
  }
}

bool has_outer_list(const Type& type) {
  using enum TypeKind;
  return type.kind == kList || (type.kind != kArray && type.kind != kMap &&
                                std::ranges::any_of(type.members, has_outer_list, &Member::type));
}

}  // namespace

bool has_large_inputs(const CheckContext& context) {
  constexpr std::size_t kLargeInputBytes = 256U << 10U;
  return context.pools.writer_pool.inputs.front().size() > kLargeInputBytes;
}

bool has_random_values(const Type& type) {
  using enum TypeKind;
  return is_number(type.kind) || type.kind == kTimestamp || type.kind == kString ||
         type.kind == kBytes || std::ranges::any_of(type.members, has_random_values, &Member::type);
}

bool has_scalable_inputs(const CheckContext& context) {
  const Type& root = context.audit.data->type.root;
  // A long list of linked records would exceed the limit on nesting depth.
  return !has_large_inputs(context) &&
         (context.pools.batch_size > 1 ||
          (has_outer_list(root) && !collect_features(root).contains("shared")));
}

Blobs generate_timing_inputs(CheckContext& context, std::size_t count,
                             std::optional<std::size_t> scale) {
  if (!has_scalable_inputs(context)) {
    scale.reset();
  }
  const bool is_batch = context.pools.batch_size > 1;
  const std::size_t n = is_batch ? scale.value_or(context.pools.batch_size) : 1;
  DataType type = context.audit.data->type;
  set_timing_options(type.root, is_batch ? std::nullopt : scale, 0);
  const PoolLimits limits{.instances = count * n, .bytes = std::numeric_limits<std::size_t>::max()};
  Blobs inputs = make_pool(type, n, context.next_seed++, limits).inputs;
  inputs.resize(count);
  return inputs;
}

}  // namespace serbench
