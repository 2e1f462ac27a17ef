#include "datasets/references.hpp"

#include <algorithm>

#include "serbench/wire.hpp"
#include "support/error.hpp"

namespace serbench {

Value References::make_placeholder(Address address) {
  return Value::tagged("", Value::List{address.group, address.record});
}

Value References::share(const Type& type, Random& random,
                        const std::function<Value()>& generate_record) {
  if (!std::ranges::contains(groups_, &type, &RecordGroup::type)) {
    groups_.push_back({.type = &type});
  }
  const auto found = std::ranges::find(groups_, &type, &RecordGroup::type);
  const Address next{.group = static_cast<std::size_t>(found - groups_.begin()),
                     .record = found->records.size()};
  if (next.record > 0 && next.record == type.generator.distinct) {
    return make_placeholder({.group = next.group, .record = random.next_integer(next.record - 1)});
  }
  open_records_.push_back(next);
  Value fields = generate_record();
  open_records_.pop_back();
  groups_[next.group].records.push_back({.fields = std::move(fields)});
  return make_placeholder(next);
}

Value References::link() const {
  return make_placeholder(
      {.group = open_records_.back().group, .record = open_records_.back().record + 1});
}

void References::resolve(Value& instance, std::size_t& shared_count) {
  if (!groups_.empty()) {
    resolve(instance, shared_count, 0);
  }
}

void References::resolve(Value& value, std::size_t& shared_count, int depth) {
  constexpr int kMaxLinkDepth = wire::kMaxDepth / 2;
  if (depth > kMaxLinkDepth) {
    throw InputError("the depth of linked records exceeds the limit of {}", kMaxLinkDepth);
  }
  if (value.is<Value::List>()) {
    for (Value& item : value.as<Value::List>()) {
      resolve(item, shared_count, depth + 1);
    }
  } else if (value.is<Value::Map>()) {
    for (auto& member : value.as<Value::Map>()) {
      resolve(member.second, shared_count, depth + 1);
    }
  } else if (value.is<Value::Tagged>()) {
    const auto& address = value.as<Value::Tagged>().content.front().as<Value::List>();
    std::vector<Record>& records = groups_[address.front().count()].records;
    Record& record = records[address.back().count() % records.size()];
    if (record.number) {
      value = Value::tagged("ref", *record.number);
      return;
    }
    record.number = shared_count++;
    resolve(record.fields, shared_count, depth + 2);
    value = Value::tagged("shared", std::move(record.fields));
  }
}

}  // namespace serbench
