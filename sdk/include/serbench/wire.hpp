// The protocol's value encoding: a tag byte, then little-endian content. See docs/protocol.md.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "serbench/bytes.hpp"
#include "serbench/kind.hpp"
#include "serbench/value.hpp"

namespace serbench::wire {

static_assert(std::endian::native == std::endian::little);

inline constexpr int kMaxDepth = 2048;

std::string encode(const Value& value);

// Throws std::runtime_error unless `input` is exactly one value.
Value decode(std::string_view input);

template <Number N>
inline constexpr char kElementTag = std::same_as<N, std::int32_t>    ? 'j'
                                    : std::same_as<N, std::int64_t>  ? 'i'
                                    : std::same_as<N, std::uint64_t> ? 'u'
                                    : std::same_as<N, float>         ? 'e'
                                                                     : 'd';

// Appends to a string. It is a sink for `emit`.
class Writer {
 public:
  explicit Writer(std::string& output) : output_(&output) {}

  void null();
  void boolean(bool flag);
  void int64(std::int64_t number);
  void uint64(std::uint64_t number);
  void float64(double number);
  void string(std::string_view text);
  void bytes(Bytes data);
  void begin_list(std::size_t count);
  void end_list() {}
  void begin_map(std::size_t count);
  void key(std::string_view text) { string(text); }
  void end_map() {}
  // Applies to the value that follows.
  void tag(std::string_view name) { sized('g', name); }
  void value(const Value& value);

  template <Number N>
  void numbers(std::span<const N> numbers) {
    packed(kElementTag<N>, {numbers.data(), numbers.size_bytes()});
  }

 private:
  void length(std::size_t count);
  void sized(char tag, std::string_view content);
  void packed(char element, Bytes content);

  std::string* output_;
};

// Consumes the front of a string. It is a node for `extract`.
class Reader {
 public:
  class Members;

  explicit Reader(std::string_view& input) : input_(&input) {}

  Kind kind() const;
  bool is_null();
  bool boolean();
  std::int64_t int64();
  std::uint64_t uint64();
  double float64();
  std::string_view string();
  Bytes bytes();
  Members members();
  // Leaves the reader at the tagged value.
  std::string_view tag() { return take(open('g')); }
  Value value(int depth = 0);

  void items(auto&& visit) {
    for (std::size_t left = open('l'); left > 0; --left) {
      visit(*this);
    }
  }

  template <Number N>
  bool numbers(std::vector<N>& out) {
    if (peek() != 'a') {
      return false;
    }
    const std::string_view content = packed(kElementTag<N>, sizeof(N));
    out.resize(content.size() / sizeof(N));
    content.copy(reinterpret_cast<char*>(out.data()), content.size());
    return true;
  }

 private:
  char peek() const;
  std::string_view take(std::size_t count);
  void expect(char tag);
  std::size_t length();
  std::size_t open(char tag);
  std::string_view packed(char element, std::size_t width);
  Numbers any_numbers();

  std::string_view* input_;
};

class Reader::Members {
 public:
  Members(Reader reader, std::size_t count) : reader_(reader), left_(count) {}

  bool next();
  std::string_view key() const { return key_; }
  Reader value() const { return reader_; }

 private:
  Reader reader_;
  std::size_t left_;
  std::string_view key_;
};

}  // namespace serbench::wire
