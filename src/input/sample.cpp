#include "input/sample.hpp"

#include <algorithm>

#include "datasets/generate.hpp"
#include "input/input_files.hpp"
#include "input/plain.hpp"
#include "support/error.hpp"

namespace serbench::input {
namespace {

std::optional<std::vector<std::string>> get_string_list(const Value& value) {
  if (!value.is<Value::List>()) {
    return {};
  }
  std::vector<std::string> texts;
  for (const Value& item : value.as<Value::List>()) {
    if (!item.is<std::string>()) {
      return {};
    }
    texts.push_back(item.text());
  }
  return texts;
}

// Adding this to a seed is equivalent to adding 1 to the position in compute_sample_rank.
constexpr std::uint64_t kSeedStepPerPosition = 0x87b84a57bee83a81;
static_assert(compute_sample_rank(3, 7 + (5 * kSeedStepPerPosition)) ==
              compute_sample_rank(3 + 5, 7));

}  // namespace

Sample::Sample(const DataOptions& options)
    : file_label_(get_input_label(options.files)),
      seed_(options.seed),
      has_type_file_(options.type.has_value()),
      infers_type_(!options.type && !options.proto) {
  if (options.records) {
    Steps& steps = records_.emplace("--records", *options.records).steps;
    // "orders" and "orders[]" are equivalent.
    if (!steps.empty() && steps.back().kind == Step::Kind::kWildcard) {
      steps.pop_back();
    }
  }
}

Sample Sample::begin_file(const DataOptions& options, const std::string& label) const {
  Sample part(options);
  part.file_label_ = label;
  part.seed_ = seed_ + (record_count_ * kSeedStepPerPosition);
  part.rank_threshold_ = rank_threshold_;
  return part;
}

void Sample::merge_file(const Sample& part, std::vector<Record> records, std::size_t header_count) {
  merged_files_.push_back(
      {.label = part.file_label_, .first_position = record_count_ + header_count});
  rank_threshold_ = std::min(rank_threshold_, part.rank_threshold_);
  for (Record& record : records) {
    record.position += record_count_;
    if (compute_sample_rank(record.position, seed_) < rank_threshold_) {
      insert_record(std::move(record));
    }
  }
  record_count_ += part.record_count_;
}

void Sample::enter_list() {
  in_top_level_list_ = true;
  if (!records_) {
    return;
  }
  Steps& steps = records_->steps;
  if (steps.empty()) {
    records_.reset();
  } else if (steps.front().kind == Step::Kind::kWildcard) {
    steps.erase(steps.begin());
  }
}

void Sample::visit_step(std::size_t step_index, ValueKind kind) {
  // An empty container records the matched prefix of the path, and adds no record.
  const Value container = kind == ValueKind::kList ? Value(Value::List()) : Value(Value::Map());
  add_members(0, kind >= ValueKind::kList ? container : Value(), step_index);
}

void Sample::add_members(std::size_t line, Value value, std::size_t step_index) {
  records_->find(value, step_index, [&](Value& found) {
    found_members_ |= get_value_kind(found) >= ValueKind::kList;
    if (found.is<Value::List>()) {
      for (Value& item : found.as<Value::List>()) {
        add_record(line, [&] { return std::move(item); });
      }
    } else if (found.is<Value::Map>()) {
      for (auto& member : found.as<Value::Map>()) {
        add_record(line, [&] { return std::move(member.second); });
      }
    }
  });
}

void Sample::insert_record(Record record) {
  if (record.position == 0) {
    header_candidate_ = get_string_list(record.value);
    is_flat_table_ = is_flat(record.value);
  }
  if (record.source.empty()) {
    record.weight = compute_value_weight(record.value);
  }
  if (record.weight > kMaxCallBytes) {
    throw_too_large(record.line);
  }
  weight_ += record.weight;
  const std::uint64_t rank = compute_sample_rank(record.position, seed_);
  sampled_.push_back({.rank = rank, .record = std::make_unique<Record>(std::move(record))});
  std::ranges::push_heap(sampled_, {}, &RankedRecord::rank);
  while (exceeds_limits()) {
    std::ranges::pop_heap(sampled_, {}, &RankedRecord::rank);
    rank_threshold_ = sampled_.back().rank;
    weight_ -= sampled_.back().record->weight;
    sampled_.pop_back();
  }
}

bool Sample::exceeds_limits() const {
  const std::size_t max_weight =
      is_flat_table_ && sampled_.size() <= kTableRows ? kTableBytes : kSampleBytes;
  return sampled_.size() > kSampleRecords || (weight_ > max_weight && sampled_.size() > 1);
}

std::vector<Record> Sample::take() {
  is_known_empty_ = sampled_.empty();
  if (sampled_.empty() && records_ && !records_->steps.empty() && !records_->matched()) {
    records_->throw_no_match();
  }
  if (sampled_.empty() && records_) {
    records_->fail(found_members_ ? "expected at least 1 member, got 0"
                                  : "expected a list or a map, got a scalar");
  }
  if (sampled_.empty()) {
    throw_empty("the file has no records");
  }
  std::ranges::sort(sampled_, {}, [](const RankedRecord& entry) { return entry.record->position; });
  std::vector<Record> records;
  records.reserve(sampled_.size());
  for (RankedRecord& entry : std::exchange(sampled_, {})) {
    records.push_back(std::move(*entry.record));
  }
  return records;
}

std::string Sample::format_location(std::size_t line) const {
  return line == 0 ? file_label_ : fmt::format("{}:{}", file_label_, line);
}

std::string Sample::locate(const Record& record) const {
  MergedFile file{.label = file_label_};
  const auto next =
      std::ranges::upper_bound(merged_files_, record.position, {}, &MergedFile::first_position);
  if (next != merged_files_.begin()) {
    file = *std::prev(next);
  }
  return file.label + (record.line == 0 ? "" : fmt::format(":{}", record.line)) +
         (record_count_ > 1 ? fmt::format(": record {}", record.position - file.first_position + 1)
                            : "");
}

void Sample::throw_empty(std::string_view cause) {
  is_known_empty_ = true;
  throw InputError("{}:1: {}", file_label_, cause);
}

void Sample::throw_too_large(std::size_t line, const std::optional<Steps>& inner_path) const {
  std::string advice = "select a list or a map inside it with --records";
  if (inner_path) {
    Steps steps;
    if (records_) {
      steps = records_->steps;
      steps.emplace_back();
    }
    steps.append_range(*inner_path);
    // --records drops a final "[]", and a first one that stands for the top-level list.
    if (steps.empty() || steps.back().kind == Step::Kind::kWildcard) {
      steps.emplace_back();
    }
    if (in_top_level_list_ && steps.front().kind == Step::Kind::kWildcard) {
      steps.emplace(steps.begin());
    }
    advice = fmt::format("add --records {} to benchmark its records individually",
                         quote_shell_word(format_path(steps)));
  }
  throw InputError("{}: the instance exceeds the limit of {} MiB; {}", format_location(line),
                   kMaxCallBytes / kMiB, advice);
}

void Sample::throw_too_deep(std::size_t line, std::size_t column) const {
  throw InputError("{}:{}: nesting depth exceeds the limit of {}; flatten or remove this value",
                   format_location(line), column, kMaxNesting);
}

}  // namespace serbench::input
