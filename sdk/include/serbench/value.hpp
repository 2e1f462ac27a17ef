#pragma once

#include <concepts>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "serbench/bytes.hpp"

namespace serbench {

template <class N>
concept Number =
    std::same_as<N, std::int32_t> || std::same_as<N, std::int64_t> ||
    std::same_as<N, std::uint64_t> || std::same_as<N, float> || std::same_as<N, double>;

// Numbers of one type, packed.
using Numbers = std::variant<std::vector<std::int32_t>, std::vector<std::int64_t>,
                             std::vector<std::uint64_t>, std::vector<float>, std::vector<double>>;

// Anything that a library can decode, and the content of every protocol frame.
class Value {
 public:
  using Null = std::monostate;
  using List = std::vector<Value>;
  using Map = std::vector<std::pair<Value, Value>>;

  // An integer outside -2^63 .. 2^64-1, in decimal.
  struct BigInt {
    std::string digits;
  };
  struct Blob {
    std::string data;
  };
  // A date, decimal, extension or reference. `content` holds exactly one value.
  struct Tagged {
    std::string tag;
    List content;
  };

  // std::uint64_t holds only what std::int64_t cannot.
  using Data = std::variant<Null, bool, std::int64_t, std::uint64_t, BigInt, double, std::string,
                            Blob, List, Map, Tagged, Numbers>;

  Value();
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  Value(std::same_as<bool> auto flag) : data_(flag) {}
  Value(std::signed_integral auto number) : data_(std::int64_t{number}) {}
  template <std::unsigned_integral U>
    requires(!std::same_as<U, bool>)
  Value(U number) : data_(std::uint64_t{number}) {
    if (std::in_range<std::int64_t>(number)) {
      data_ = static_cast<std::int64_t>(number);
    }
  }
  Value(std::floating_point auto number) : data_(static_cast<double>(number)) {}
  Value(const char* text);
  Value(std::string_view text);
  Value(std::string text);
  Value(BigInt number);
  Value(Blob blob);
  Value(List list);
  Value(Map map);
  Value(Numbers numbers);

  static Value blob(Bytes data);
  static Value tagged(std::string tag, Value content);

  const Data& data() const { return data_; }

  template <class A>
  bool is() const {
    return std::holds_alternative<A>(data_);
  }
  template <class A>
  const A& as() const {
    return std::get<A>(data_);
  }
  template <class A>
  A& as() {
    return std::get<A>(data_);
  }

  // The member of a map under a string key: null from find, an exception from at, if absent.
  const Value* find(std::string_view key) const;
  const Value& at(std::string_view key) const;

  const std::string& text() const { return as<std::string>(); }
  std::size_t count() const { return static_cast<std::size_t>(as<std::int64_t>()); }

 private:
  Data data_;
};

// Packed numbers as an ordinary list.
Value::List unpack(const Numbers& numbers);

// A visitor made of lambdas.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};

}  // namespace serbench
