// The timed loop. Checked calls go through it too, so what is checked is what is timed.
#pragma once

#include <memory>
#include <new>
#include <span>
#include <string>
#include <type_traits>
#include <utility>

#include "serbench/errors.hpp"

namespace serbench {

// One direction of one route. Its only virtual call on the clock is the one that starts a window.
class Operation {
 public:
  Operation() = default;
  Operation(const Operation&) = delete;
  Operation& operator=(const Operation&) = delete;
  virtual ~Operation() = default;

  // Off the clock, before each run over these inputs.
  virtual void ready(std::span<const void* const> /*inputs*/) {}
  // Calls the library once for each input, `passes` times over, and keeps the last result.
  virtual void run(std::span<const void* const> inputs, std::size_t passes) = 0;
  // The kept result: the bytes that were written, or the wire encoding of what was read.
  virtual std::string result() = 0;
  virtual void release() = 0;
};

namespace detail {

// Holds a call's result where it was made, so results need not be movable.
template <class Result>
class Slot {
 public:
  Slot() {}  // NOLINT(modernize-use-equals-default): the union's member stays unconstructed
  Slot(const Slot&) = delete;
  Slot& operator=(const Slot&) = delete;
  ~Slot() { clear(); }

  void fill(auto&& make) {
    clear();
    ::new (static_cast<void*>(&box)) Box{make()};
    if constexpr (!std::is_trivially_destructible_v<Box>) {
      full_ = true;
    }
  }

  void clear() {
    if constexpr (!std::is_trivially_destructible_v<Box>) {
      if (std::exchange(full_, false)) {
        std::destroy_at(&box);
      }
    }
  }

  Result& get() { return box.result; }

 private:
  struct Box {
    Result result;
  };
  union {
    Box box;
  };
  bool full_ = false;
};

// The exception type by which the library refuses input, if it has one.
template <class A>
struct ErrorOf {
  using Type = Rejected;
};
template <class A>
  requires requires { typename A::Error; }
struct ErrorOf<A> {
  using Type = A::Error;
};

template <class A, class Input, class Call, class Report>
class Loop final : public Operation {
 public:
  Loop(Call call, Report report) : call_(call), report_(report) {}
  // Only `run` is timed. `cold` stops GCC from inlining the library into the other members.
  [[gnu::cold]] ~Loop() override = default;

  void run(std::span<const void* const> inputs, std::size_t passes) override {
    const Call call = call_;
    try {
      for (; passes > 0; --passes) {
        for (const void* input : inputs) {
          slot_.fill([&]() -> Result { return call(*static_cast<const Input*>(input)); });
          asm volatile("" : : "r"(&slot_) : "memory");
        }
      }
    } catch (const typename ErrorOf<A>::Type& error) {
      reject(error.what());
    }
  }

  [[gnu::cold]] std::string result() override { return report_(slot_.get()); }
  [[gnu::cold]] void release() override { slot_.clear(); }

 private:
  using Result = std::invoke_result_t<Call, const Input&>;

  Call call_;
  Report report_;
  Slot<Result> slot_;
};

template <class A, class Input, class Call, class Report>
Operation* loop(Call call, Report report) {
  return new Loop<A, Input, Call, Report>(call, report);
}

}  // namespace detail
}  // namespace serbench
