#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "serbench/bytes.hpp"

namespace serbench {

// Payloads side by side in one block, with the alignment and padding that bytes.hpp promises.
class Inputs {
 public:
  explicit Inputs(std::span<const std::string_view> payloads) {
    static_assert(__STDCPP_DEFAULT_NEW_ALIGNMENT__ >= kInputAlignment);
    std::size_t total = kInputPadding;
    for (const std::string_view payload : payloads) {
      total += get_padded_size(payload);
    }
    block_.resize(total);
    views_.reserve(payloads.size());
    char* next = block_.data();
    for (const std::string_view payload : payloads) {
      payload.copy(next, payload.size());
      pointers_.push_back(&views_.emplace_back(next, payload.size()));
      next += get_padded_size(payload);
    }
  }

  Inputs(const Inputs&) = delete;
  Inputs& operator=(const Inputs&) = delete;
  ~Inputs() = default;

  // Each points to a Bytes.
  std::span<const void* const> pointers() const { return pointers_; }

  // `inputs` are some of pointers().
  void overwrite(std::span<const void* const> inputs) {
    for (const void* input : inputs) {
      const std::string_view payload = static_cast<const Bytes*>(input)->text();
      std::fill_n(block_.begin() + (payload.data() - block_.data()), payload.size(), '\x5a');
    }
  }

 private:
  static std::size_t get_padded_size(std::string_view payload) {
    return ((payload.size() / kInputAlignment) + 1) * kInputAlignment;
  }

  std::vector<char> block_;
  std::vector<Bytes> views_;
  std::vector<const void*> pointers_;
};

}  // namespace serbench
