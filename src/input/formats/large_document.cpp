#include "input/formats/large_document.hpp"

#include <algorithm>

#include "datasets/generate.hpp"
#include "input/plain.hpp"
#include "serbench/wire.hpp"

namespace serbench::input {

void DocumentMeter::begin_container(bool is_list) {
  open_containers_.push_back(
      {.is_list = is_list, .start_weight = weight_, .member_start_weight = weight_});
  add_weight(kMinWeight);
}

void DocumentMeter::begin_member(std::string_view key) {
  Container& container = open_containers_.back();
  container.max_member_weight =
      std::max(container.max_member_weight, weight_ - container.member_start_weight);
  container.member_start_weight = weight_;
  container.key = key;
  ++container.member_count;
}

void DocumentMeter::end_container() {
  // An object with fewer keys is more likely a record than a map of records.
  constexpr std::size_t kMinMapSize = 200;
  const Container container = std::move(open_containers_.back());
  open_containers_.pop_back();
  const std::size_t weight = weight_ - container.start_weight;
  const std::size_t max_member_weight =
      std::max(container.max_member_weight, weight_ - container.member_start_weight);
  // If one member is most of the container, the records are inside that member.
  if (weight < kMiB || weight <= records_weight_ || 2 * max_member_weight > weight ||
      (!container.is_list && container.member_count < kMinMapSize)) {
    return;
  }
  records_weight_ = weight;
  records_path_.emplace();
  for (const Container& outer : open_containers_) {
    records_path_->push_back(outer.is_list ? Step{} : Step::make_key(outer.key));
  }
}

void DocumentMeter::add_weight(std::size_t weight) {
  weight_ += weight;
  if (weight_ > kMaxCallBytes) {
    while (!open_containers_.empty()) {
      end_container();
    }
    sample_->throw_too_large(line_, records_path_);
  }
}

void MemberBuffer::add_value(Value value) {
  values_.push_back(std::move(value));
  if (meter_->get_weight() > encoded_weight_ + kMiB) {
    encoded_weight_ = meter_->get_weight();
    encoded_batches_.push_back(wire::encode(std::exchange(values_, {})));
    encoded_batches_.back().shrink_to_fit();
  }
}

Value::List MemberBuffer::take_list() {
  if (encoded_batches_.empty()) {
    return std::move(values_);
  }
  Value::List values;
  for (std::string& batch : encoded_batches_) {
    Value decoded = wire::decode(std::exchange(batch, {}));
    std::ranges::move(decoded.as<Value::List>(), std::back_inserter(values));
  }
  std::ranges::move(values_, std::back_inserter(values));
  return values;
}

Value::Map MemberBuffer::take_map() {
  Value::List values = take_list();
  Value::Map members;
  members.reserve(values.size() / 2);
  for (std::size_t index = 0; index < values.size(); index += 2) {
    members.emplace_back(std::move(values[index]), std::move(values[index + 1]));
  }
  return members;
}

}  // namespace serbench::input
