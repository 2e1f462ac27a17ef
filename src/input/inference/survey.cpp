#include "input/inference/survey.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "input/annotated_scalar.hpp"
#include "input/plain.hpp"

namespace serbench::input {

NumberSummary::NumberSummary(const Values& numbers) {
  for (const Value* annotated : numbers) {
    const Value* number = &strip_annotation(*annotated);
    const std::optional<Annotation> annotation = get_annotation(*annotated);
    date_count += annotation == Annotation::kBsonDate ? 1 : 0;
    exceeds_i32 |= annotation == Annotation::kBsonInt64 || annotation == Annotation::kBsonDate;
    if (number->is<double>()) {
      has_floats = true;
      has_non_finite |= !std::isfinite(number->as<double>());
      continue;
    }
    has_inexact_integers |= !to_exact_double(*number);
    exceeds_u64 |= number->is<Value::BigInt>();
    exceeds_i64 |= number->is<std::uint64_t>();
    integers |= !number->is<Value::BigInt>();
    if (number->is<std::int64_t>()) {
      negative |= number->as<std::int64_t>() < 0;
      exceeds_i32 |= !std::in_range<std::int32_t>(number->as<std::int64_t>());
    }
  }
}

Values get_items_at(const Values& lists, std::size_t index) {
  Values items;
  for (const Value* list : lists) {
    items.push_back(&list->as<Value::List>()[index]);
  }
  return items;
}

bool are_tuples(const Values& lists) {
  constexpr std::size_t kMaxTupleLength = 200;
  constexpr std::size_t kMinListsToCompareNumberTypes = 16;
  const auto get_length = [](const Value* list) { return list->as<Value::List>().size(); };
  const std::size_t length = get_length(lists.front());
  if (lists.size() < 2 || length < 2 || length > kMaxTupleLength ||
      !std::ranges::all_of(lists, [&](const Value* list) { return get_length(list) == length; })) {
    return false;
  }
  std::set<std::pair<ValueKind, bool>> kinds;
  std::size_t mixed_count = 0;
  for (std::size_t index = 0; index < length; ++index) {
    Values items = get_items_at(lists, index);
    std::erase_if(items,
                  [](const Value* item) { return get_value_kind(*item) == ValueKind::kNull; });
    if (items.empty()) {
      continue;
    }
    const ValueKind kind = get_value_kind(*items.front());
    if (!std::ranges::all_of(items,
                             [&](const Value* item) { return get_value_kind(*item) == kind; })) {
      ++mixed_count;
      continue;
    }
    kinds.emplace(kind, kind == ValueKind::kNumber &&
                            lists.size() >= kMinListsToCompareNumberTypes &&
                            NumberSummary(items).has_floats);
  }
  return kinds.size() > 1 && 2 * mixed_count < length;
}

}  // namespace serbench::input
