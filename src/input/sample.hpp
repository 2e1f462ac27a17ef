// Keeps a seeded random sample of a file's records while a reader streams through all of them.
#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "input/limits.hpp"
#include "input/path.hpp"
#include "input/plain.hpp"
#include "input/user_data.hpp"

namespace serbench::input {

struct Record {
  Value value;
  // The zero-based index among the file's records.
  std::size_t position = 0;
  // The line on which the record or its document starts; 0 for a format without lines.
  std::size_t line = 0;
  std::size_t weight = 0;
  // The record's text if its decoding is deferred, in which case `value` is not set yet.
  std::string source;
};

// The selection depends only on the records' positions and values, not on the file format.
class Sample {
 public:
  explicit Sample(const DataOptions& options);

  // Several files are sampled as their concatenation would be: each is read into the sample that
  // begin_file returns, whose `records` are then passed to merge_file. `header_count` of the
  // file's first positions are not records.
  Sample begin_file(const DataOptions& options, const std::string& label) const;
  void merge_file(const Sample& part, std::vector<Record> records, std::size_t header_count);

  // A document is a line, a CSV row, an item of a top-level list, or a whole file. Without
  // --records it is one record, and `make` is called only if that record is sampled.
  void add_document(std::size_t line, const auto& make) {
    if (records_) {
      add_members(line, make(), 0);
    } else {
      add_record(line, make);
    }
  }

  void add_record(std::size_t line, const auto& make) {
    const bool is_sampled = is_next_sampled();
    const std::size_t position = record_count_++;
    if (is_sampled) {
      insert_record({.value = make(), .position = position, .line = line});
    }
  }

  // Adds the records that --records selects in `value`, which its first `step_index` steps led to.
  void add_members(std::size_t line, Value value, std::size_t step_index);

  // These let a reader follow --records without building the document. The reader reports each
  // value that matches the first `step_index` steps, and then tests its members against the next
  // step.
  void visit_step(std::size_t step_index, ValueKind kind);
  bool match_key(std::size_t step_index, std::string_view key) {
    return records_->match_key(step_index, key);
  }

  bool is_next_sampled() const {
    return record_count_ == 0 || compute_sample_rank(record_count_, seed_) < rank_threshold_;
  }

  // In a large file most sampled records are evicted again, so a reader may defer decoding any
  // record but the first until take() returns it. `weight` is that of the decoded value.
  void add_source(std::size_t line, std::string_view source, std::size_t weight) {
    insert_record({.position = record_count_++,
                   .line = line,
                   .weight = weight,
                   .source = std::string(source)});
  }

  // Advances past records that the reader skipped because their rank is too high.
  void skip_to(std::size_t position) { record_count_ = position; }

  // Declares that the documents are the items of a top-level list. --records may then start with
  // "[]".
  void enter_list();

  const std::optional<Path>& records_path() const { return records_; }
  std::size_t get_record_count() const { return record_count_; }
  std::uint64_t seed() const { return seed_; }
  // has_type_file is true with --type, and infers_type with neither --type nor --schema.
  bool has_type_file() const { return has_type_file_; }
  bool infers_type() const { return infers_type_; }

  // The first record if it is a list of strings, which may be a header.
  const std::optional<std::vector<std::string>>& get_header_candidate() const {
    return header_candidate_;
  }

  // Returns the sampled records in file order. Throws InputError if there are none.
  std::vector<Record> take();

  // As in "orders.ndjson:12".
  std::string format_location(std::size_t line) const;

  // As in "orders.ndjson:12: record 11".
  std::string locate(const Record& record) const;

  // Whether an InputError was thrown because the file has no records.
  bool is_known_empty() const { return is_known_empty_; }
  [[noreturn]] void throw_empty(std::string_view cause);

  // For a record that exceeds kMaxCallBytes. `inner_path` leads from that record to the list or map
  // to suggest for --records.
  [[noreturn]] void throw_too_large(std::size_t line,
                                    const std::optional<Steps>& inner_path = {}) const;
  [[noreturn]] void throw_too_deep(std::size_t line, std::size_t column) const;

 private:
  // The heap moves its entries often, so they are small.
  struct RankedRecord {
    std::uint64_t rank = 0;
    std::unique_ptr<Record> record;
  };

  struct MergedFile {
    std::string label;
    std::size_t first_position = 0;
  };

  void insert_record(Record record);
  bool exceeds_limits() const;

  std::string file_label_;
  std::vector<MergedFile> merged_files_;
  bool is_known_empty_ = false;
  std::uint64_t seed_;
  bool has_type_file_;
  bool infers_type_;
  std::optional<Path> records_;
  bool in_top_level_list_ = false;
  bool found_members_ = false;
  std::optional<std::vector<std::string>> header_candidate_;
  bool is_flat_table_ = false;
  // A heap, with the highest rank on top.
  std::vector<RankedRecord> sampled_;
  std::size_t weight_ = 0;
  std::size_t record_count_ = 0;
  // The lowest rank that was evicted. Only records of a lower rank are sampled.
  std::uint64_t rank_threshold_ = std::numeric_limits<std::uint64_t>::max();
};

}  // namespace serbench::input
