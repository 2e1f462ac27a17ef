#include "input/inference/keys.hpp"

#include <algorithm>
#include <array>
#include <list>
#include <unordered_map>

#include "input/inference/key_patterns.hpp"
#include "input/plain.hpp"

namespace serbench::input {
namespace {

// Fewer objects than this are no evidence of which keys recur.
constexpr std::size_t kMinObjectCount = 4;
// More keys than this, with similar values, are unlikely to be field names.
constexpr std::size_t kManyKeys = 24;
// More keys than this are field names only if they recur.
constexpr std::size_t kMaxFields = 200;

struct ValueSimilarity {
  // At least 90% of the non-null values are of one kind, and if they are objects they share keys.
  bool similar = false;
  // All non-null values are of one kind.
  bool has_single_kind = false;
  bool objects = false;
  // The values are objects with many keys, most of which they do not share.
  bool distinct_records = false;
};

ValueSimilarity compare_key_values(std::span<const KeyUse> keys) {
  std::array<std::size_t, kValueKindCount> kind_counts{};
  // For each key of the nested objects: how many outer keys have it, and the last of those.
  std::unordered_map<std::string_view, std::pair<std::size_t, const KeyUse*>> inner;
  std::size_t values = 0;
  for (const KeyUse& use : keys) {
    for (const Value* value : use.values) {
      values += get_value_kind(*value) == ValueKind::kNull ? 0 : 1;
      ++kind_counts.at(std::to_underlying(get_value_kind(*value)));
      if (!value->is<Value::Map>()) {
        continue;
      }
      for (const auto& [key, member] : value->as<Value::Map>()) {
        auto& [count, last] = inner[key.text()];
        count += std::exchange(last, &use) == &use ? 0 : 1;
      }
    }
  }
  const auto* max_count = std::ranges::max_element(kind_counts.begin() + 1, kind_counts.end());
  const bool has_dominant_kind = 10 * *max_count >= 9 * values;
  if (max_count != &kind_counts.back()) {
    return {.similar = has_dominant_kind, .has_single_kind = *max_count == values};
  }
  // An inner key is shared if most of the values have it, or more than a few of many.
  constexpr std::size_t kFewKeys = 4;
  const std::size_t max_unshared_count = std::clamp(keys.size() / 2, 1UZ, kFewKeys);
  std::size_t uses = 0;
  std::size_t shared_uses = 0;
  for (const auto& [key, use] : inner) {
    uses += use.first;
    shared_uses += use.first > max_unshared_count ? use.first : 0;
  }
  constexpr std::size_t kLargeRecordKeys = 6;
  const bool share_keys = 2 * shared_uses >= uses;
  return {
      .similar = has_dominant_kind && share_keys,
      .objects = has_dominant_kind,
      .distinct_records = keys.size() > 1 && !share_keys && uses >= kLargeRecordKeys * keys.size()};
}

}  // namespace

std::vector<KeyUse> collect_keys(const Values& objects) {
  std::list<KeyUse> ordered;
  std::unordered_map<std::string_view, std::list<KeyUse>::iterator> entry_by_key;
  for (const Value* object : objects) {
    const auto& members = object->as<Value::Map>();
    // Insert a new key after its predecessor in this object, or else before the first known key.
    const auto known = std::ranges::find_if(
        members, [&](const auto& member) { return entry_by_key.contains(member.first.text()); });
    auto next = known == members.end() ? ordered.end() : entry_by_key.at(known->first.text());
    for (const auto& [key, member] : members) {
      if (next == ordered.end() || next->key != key.text()) {
        const auto [entry, is_new] = entry_by_key.try_emplace(key.text());
        if (is_new) {
          entry->second = ordered.insert(next, {.key = key.text()});
        }
        next = entry->second;
      }
      next->values.push_back(&member);
      ++next;
    }
  }
  return {std::move_iterator(ordered.begin()), std::move_iterator(ordered.end())};
}

bool are_map_keys(std::span<const KeyUse> keys, std::size_t object_count,
                  std::string_view field_name) {
  if (keys.empty()) {
    return false;
  }
  if (std::ranges::any_of(keys, is_identifier_key, &KeyUse::key)) {
    return true;
  }
  std::size_t uses = 0;
  std::size_t common_uses = 0;
  std::size_t common = 0;
  std::size_t singleton_count = 0;
  for (const KeyUse& use : keys) {
    const std::size_t count = use.values.size();
    uses += count;
    singleton_count += count == 1 ? 1 : 0;
    if (count > 1 && 2 * count >= object_count) {
      common_uses += count;
      ++common;
    }
  }
  const std::size_t literal_count = std::ranges::count_if(keys, is_literal_key, &KeyUse::key);
  const bool columns = object_count > 1 && common == keys.size() && literal_count < keys.size();
  if ((2 * literal_count >= keys.size() && !columns) || keys.size() - common > kMaxFields) {
    return true;
  }
  const ValueSimilarity values = compare_key_values(keys);
  if (is_map_field_name(field_name) && (values.similar || object_count < kMinObjectCount)) {
    return true;
  }
  const std::size_t field_name_count =
      std::ranges::count_if(keys, is_common_field_name, &KeyUse::key);
  const std::size_t host_or_user_count =
      std::ranges::count_if(keys, is_host_or_user_key, &KeyUse::key);
  if ((values.similar || values.objects) && 2 * host_or_user_count > keys.size()) {
    return true;
  }
  if (values.similar && is_collection_field_name(field_name) &&
      4 * field_name_count < keys.size()) {
    return true;
  }
  const bool recurring = object_count >= kMinObjectCount && 2 * common_uses > uses;
  if (recurring) {
    // It is still a map if a few recurring keys are outnumbered by keys that occur once.
    return values.similar && singleton_count > kManyKeys && 2 * singleton_count > keys.size();
  }
  if (is_record_field_name(field_name) && (columns || keys.size() <= kManyKeys)) {
    return false;
  }
  const bool named_like_fields = 2 * field_name_count >= keys.size();
  if (values.objects) {
    if (keys.size() > kManyKeys) {
      return true;
    }
    if (values.distinct_records || (named_like_fields && !is_schema_field_name(field_name))) {
      return false;
    }
    const bool sections =
        keys.size() > 1 && std::ranges::all_of(keys, is_plural_name, &KeyUse::key);
    return (values.similar && keys.size() > 1) || (is_plural_name(field_name) && !sections);
  }
  const bool open_ended = object_count >= kMinObjectCount && 3 * singleton_count >= keys.size();
  return values.similar && !named_like_fields &&
         ((is_plural_name(field_name) && values.has_single_kind) || open_ended ||
          (keys.size() > kManyKeys && !columns));
}

}  // namespace serbench::input
