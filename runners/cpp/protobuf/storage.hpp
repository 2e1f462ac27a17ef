// Where the rows keep their messages. make() gives one that lasts, for the pool; scratch()
// gives one that lasts until the next call and may still hold that call's fields.
#pragma once

#include <google/protobuf/arena.h>
#include <google/protobuf/message.h>

#include <memory>
#include <optional>
#include <vector>

// On the heap. The scratch message is reused, so it keeps its strings and submessages.
template <class Proto>
class ReusedOnHeap {
 public:
  using Handle = std::unique_ptr<Proto>;
  static constexpr bool kScratchIsClear = false;

  explicit ReusedOnHeap(const Proto& prototype) : scratch_(prototype.New()) {}

  Handle make() { return Handle(scratch_->New()); }
  Proto& scratch() { return *scratch_; }

 private:
  Handle scratch_;
};

// On the heap, with a new scratch message for each call, which also deletes the previous one.
template <class Proto>
class FreshOnHeap {
 public:
  using Handle = std::unique_ptr<Proto>;
  static constexpr bool kScratchIsClear = true;

  explicit FreshOnHeap(const Proto& prototype) : prototype_(prototype) {}

  Handle make() { return Handle(prototype_.New()); }

  Proto& scratch() {
    scratch_.reset();
    scratch_ = make();
    return *scratch_;
  }

 private:
  const Proto& prototype_;
  Handle scratch_;
};

// On an arena that is reset for each call, and whose first block grows to hold a whole message.
template <class Proto>
class OnArena {
 public:
  using Handle = Proto*;
  static constexpr bool kScratchIsClear = true;

  explicit OnArena(const Proto& prototype) : prototype_(prototype) {}

  Handle make() { return prototype_.New(&pool_); }

  Proto& scratch() {
    if (const std::size_t allocated = arena_->Reset(); allocated > block_.size()) {
      arena_.reset();
      block_.resize(allocated);
      arena_.emplace(block_.data(), block_.size());
    }
    return *prototype_.New(&*arena_);
  }

 private:
  const Proto& prototype_;
  google::protobuf::Arena pool_;
  std::vector<char> block_;
  std::optional<google::protobuf::Arena> arena_{std::in_place};
};
