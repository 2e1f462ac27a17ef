#pragma once

#include <map>
#include <memory>
#include <string>

#include "inputs.hpp"
#include "serbench/row.hpp"

namespace serbench {

// Answers the core's requests for one row. docs/protocol.md describes each.
class Requests {
 public:
  explicit Requests(const Row& row) : row_(&row) {}

  Value answer(const Value& request);

 private:
  struct BoundOperation {
    Operation* operation = nullptr;
    bool is_read = false;
    // The messages of a write, or pointers into `payloads`.
    std::span<const void* const> inputs;
    std::unique_ptr<Inputs> payloads;
  };

  Value bind(const Value& request);
  void load(const Value& request);
  Value run(const Value& request);
  void make_binding(std::vector<std::string_view> instances);
  BoundOperation& find_operation(const Value& request);

  const Row* row_;
  Value bind_request_;
  // By name. Results may point into the payloads, so `binding_` is destroyed first.
  std::map<std::string, BoundOperation> operations_;
  std::unique_ptr<Binding> binding_;
};

}  // namespace serbench
