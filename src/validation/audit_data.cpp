#include "validation/audit_data.hpp"

#include <algorithm>
#include <set>

#include "datasets/minimal_instances.hpp"
#include "serbench/wire.hpp"
#include "support/hash.hpp"

namespace serbench {
namespace {

// The nodes of a type at which some instance has an integer that a double cannot hold.
using WideFields = std::set<const Type*>;

bool is_wide(const Value& value) {
  constexpr std::int64_t kMinWide = std::int64_t{1} << 53U;
  return value.is<std::uint64_t>() ||
         (value.is<std::int64_t>() &&
          (value.as<std::int64_t>() >= kMinWide || value.as<std::int64_t>() <= -kMinWide));
}

void add_wide_fields(const Value& value, const Type& type, WideFields& fields) {
  using enum TypeKind;
  if (type.kind == kNullable || type.kind == kUnion) {
    for (const Member& alternative : type.members) {
      add_wide_fields(value, alternative.type, fields);
    }
  } else if (value.is<Numbers>()) {
    add_wide_fields(unpack(value.as<Numbers>()), type, fields);
  } else if (value.is<Value::List>() && (type.kind == kList || type.kind == kTuple)) {
    for (std::size_t index = 0; const Value& item : value.as<Value::List>()) {
      add_wide_fields(item, type.members.at(type.kind == kTuple ? index++ : 0).type, fields);
    }
  } else if (value.is<Value::Map>() && (type.kind == kMap || type.kind == kRecord)) {
    for (const auto& [key, child] : value.as<Value::Map>()) {
      const auto member = type.kind == kMap
                              ? type.members.begin()
                              : std::ranges::find(type.members, key.text(), &Member::name);
      add_wide_fields(child, member->type, fields);
    }
  } else if (is_wide(value)) {
    fields.insert(&type);
  }
}

// Returns whether `fields` has grown.
bool add_wide_fields_of_input(const std::string& input, const Type& root, std::size_t n,
                              WideFields& fields) {
  const std::size_t previous_size = fields.size();
  const Value value = wire::decode(input);
  for (const Value& instance :
       n == 1 ? std::span(&value, 1) : value.as<Value::Map>().front().second.as<Value::List>()) {
    add_wide_fields(instance, root, fields);
  }
  return fields.size() > previous_size;
}

// A runner may choose each field's integer type from its pool, as JavaScript's chooses between
// Number and BigInt. Two launches can then read each other's payloads only if their pools have wide
// integers in the same fields, so each pool gets the inputs of the other that it needs for that.
void equalize_wide_fields(PoolPair& pair, const DataType& type) {
  if (!type.part.is_whole()) {
    return;
  }
  for (const auto& [target, source] :
       {std::pair{&pair.reader_pool, &pair.writer_pool}, {&pair.writer_pool, &pair.reader_pool}}) {
    WideFields fields;
    for (const std::string& input : target->inputs) {
      add_wide_fields_of_input(input, type.root, pair.batch_size, fields);
    }
    for (const std::string& input : source->inputs) {
      if (add_wide_fields_of_input(input, type.root, pair.batch_size, fields)) {
        target->inputs.push_back(input);
      }
    }
  }
}

}  // namespace

AuditData::AuditData(DataType audited_type, std::uint64_t seed,
                     std::span<const std::string> user_instances)
    : type(std::move(audited_type)), has_user_data(!user_instances.empty()) {
  constexpr PoolLimits kLimits{.instances = 12, .bytes = 64U << 10U};
  if (has_user_data) {
    type.root = make_small_value_type(std::move(type.root));
  }
  std::vector<std::size_t> batch_sizes{1};
  if (std::ranges::max(type.counts) > 1) {
    batch_sizes.push_back(kAuditBatchSize);
  }
  const std::size_t half = user_instances.size() / 2;
  for (const std::size_t n : batch_sizes) {
    if (half >= 2 * n) {
      pool_pairs.push_back(
          {.writer_pool = make_pool_from(type, n, user_instances.subspan(half), kLimits),
           .reader_pool = make_pool_from(type, n, user_instances.first(half), kLimits),
           .batch_size = n,
           .is_user_data = true});
    }
  }
  for (const std::size_t n : batch_sizes) {
    pool_pairs.push_back({.writer_pool = make_pool(type, n, hash("unseen", seed), kLimits),
                          .reader_pool = make_pool(type, n, hash("reader", seed), kLimits),
                          .batch_size = n});
  }
  for (PoolPair& pair : pool_pairs) {
    equalize_wide_fields(pair, type);
    fingerprint +=
        pair.writer_pool.root + pair.writer_pool.fingerprint + pair.reader_pool.fingerprint;
  }
}

}  // namespace serbench
