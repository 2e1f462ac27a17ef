// Lets a reader build a document member by member, and refuse one that is too large for an instance
// before it has taken much memory.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/sample.hpp"

namespace serbench::input {

// Sums the weight of one document, and tracks the list or map that --records should name.
class DocumentMeter {
 public:
  // `get_line` is where the document starts.
  DocumentMeter(const Sample& sample, std::size_t line) : sample_(&sample), line_(line) {}

  void begin_container(bool is_list);
  // `key` is ignored in a list. Its weight is not added.
  void begin_member(std::string_view key = {});
  void end_container();

  // Throws InputError once the total passes kMaxCallBytes.
  void add_weight(std::size_t weight);
  std::size_t get_weight() const { return weight_; }

 private:
  struct Container {
    bool is_list = false;
    std::size_t start_weight = 0;
    std::size_t member_count = 0;
    std::size_t max_member_weight = 0;
    // Of the current member.
    std::string key;
    std::size_t member_start_weight = 0;
  };

  const Sample* sample_;
  std::size_t line_;
  std::size_t weight_ = 0;
  std::vector<Container> open_containers_;
  std::optional<Steps> records_path_;
  std::size_t records_weight_ = 0;
};

// The members of one list or map. In a large document it holds them wire-encoded, which takes about
// a tenth of the memory, until the container ends.
class MemberBuffer {
 public:
  explicit MemberBuffer(const DocumentMeter& meter)
      : meter_(&meter), encoded_weight_(meter.get_weight()) {}

  // For a map, add each key and then its value. The meter must already include the value.
  void add_value(Value value);

  Value::List take_list();
  Value::Map take_map();

 private:
  const DocumentMeter* meter_;
  // The document's weight when the last batch was encoded.
  std::size_t encoded_weight_;
  std::vector<std::string> encoded_batches_;
  Value::List values_;
};

}  // namespace serbench::input
