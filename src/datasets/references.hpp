// Tracks the shared records of one instance during generation, and converts them to their wire
// form.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "datasets/random.hpp"
#include "model/schema.hpp"
#include "serbench/value.hpp"

namespace serbench {

class References {
 public:
  // Returns a placeholder for a record of the `shared` type: a new one from `generate_record`, or
  // an earlier one.
  Value share(const Type& type, Random& random, const std::function<Value()>& generate_record);

  // Returns a placeholder for the record after the one being generated. The last links to the
  // first.
  Value link() const;

  // Replaces a record's first placeholder in depth-first order by its fields, tagged `shared`, and
  // later ones by its number, tagged `ref`. `shared_count` counts the records of one call's input.
  void resolve(Value& instance, std::size_t& shared_count);

 private:
  struct Record {
    Value fields;
    std::optional<std::size_t> number;
  };
  struct RecordGroup {
    const Type* type = nullptr;
    std::vector<Record> records;
  };
  struct Address {
    std::size_t group = 0;
    std::size_t record = 0;
  };

  static Value make_placeholder(Address address);
  void resolve(Value& value, std::size_t& shared_count, int depth);

  std::vector<RecordGroup> groups_;
  std::vector<Address> open_records_;
};

}  // namespace serbench
