// The library's streaming encoder and decoder, which allocate nothing.
#pragma once

#include <cbor.h>

#include <serbench/serbench.hpp>

struct Sink {
  void null() { put(cbor_encode_null); }
  void boolean(bool flag) { put(cbor_encode_bool, flag); }
  void uint64(std::uint64_t number) { put(cbor_encode_uint, number); }
  void int64(std::int64_t number) {
    if (number < 0) {
      put(cbor_encode_negint, ~number);
    } else {
      put(cbor_encode_uint, number);
    }
  }
  void float32(float number) { put(cbor_encode_single, number); }
  void float64(double number) { put(cbor_encode_double, number); }
  void string(std::string_view text) {
    put(cbor_encode_string_start, text.size());
    append(serbench::bytes(text));
  }
  void bytes(serbench::Bytes data) {
    put(cbor_encode_bytestring_start, data.size());
    append(data);
  }
  void begin_list(std::size_t count) { put(cbor_encode_array_start, count); }
  void end_list() {}
  void begin_map(std::size_t count) { put(cbor_encode_map_start, count); }
  void key(std::string_view text) { string(text); }
  void end_map() {}

  void put(auto encode, auto... argument) {
    constexpr std::size_t kLongestHead = 9;
    size += encode(argument..., room(kLongestHead), kLongestHead);
  }
  // The encoder writes a string's head, and leaves its content to the caller.
  void append(serbench::Bytes data) {
    std::ranges::copy(data, room(data.size()));
    size += data.size();
  }
  std::uint8_t* room(std::size_t count) {
    if (buffer.size() - size < count) [[unlikely]] {
      grow(count);
    }
    return buffer.data() + size;
  }
  [[gnu::noinline]] void grow(std::size_t count) { buffer.resize(2 * (size + count)); }

  serbench::ByteString& buffer;
  std::size_t size = 0;
};

// Stands on one head of the input. Tags and indefinite lengths, which Sink never writes, are
// of kind kOther.
class Cursor {
 public:
  using Kind = serbench::Kind;

  struct Members {
    bool next() { return left-- != 0 && (cursor.advance(), true); }
    std::string_view key() const { return cursor.string(); }
    Cursor& value() const { return cursor.advance(); }

    Cursor& cursor;
    std::uint64_t left;
  };

  explicit Cursor(serbench::Bytes input) : at_(input.begin()), end_(input.end()) { advance(); }

  bool done() const { return at_ == end_; }
  Kind kind() const { return head_.kind; }
  bool boolean() const { return as(Kind::kBool).number != 0; }
  std::uint64_t uint64() const { return as(Kind::kUint).number; }
  std::int64_t int64() const {
    return static_cast<std::int64_t>(kind() == Kind::kInt ? ~head_.number : uint64());
  }
  double float64() const { return as(Kind::kFloat).real; }
  std::string_view string() const { return as(Kind::kString).content.text(); }
  serbench::Bytes bytes() const { return as(Kind::kBytes).content; }
  Members members() { return {.cursor = *this, .left = as(Kind::kMap).number}; }
  void items(auto&& visit) {
    for (std::uint64_t left = as(Kind::kList).number; left != 0; --left) {
      visit(advance());
    }
  }

 private:
  struct Head {
    Kind kind = Kind::kOther;
    std::uint64_t number = 0;
    double real = 0;
    serbench::Bytes content;
  };

  template <Kind kKind, class... Arguments>
  static void take(void* context, Arguments... arguments) {
    Head& head = *static_cast<Head*>(context);
    head.kind = kKind;
    if constexpr (kKind == Kind::kString || kKind == Kind::kBytes) {
      head.content = serbench::bytes(arguments...);
    } else if constexpr (kKind == Kind::kFloat) {
      ((head.real = arguments), ...);
    } else {
      ((head.number = arguments), ...);
    }
  }

  Cursor& advance() {
    static constexpr cbor_callbacks kCallbacks{
        .uint8 = take<Kind::kUint>,
        .uint16 = take<Kind::kUint>,
        .uint32 = take<Kind::kUint>,
        .uint64 = take<Kind::kUint>,
        .negint64 = take<Kind::kInt>,
        .negint32 = take<Kind::kInt>,
        .negint16 = take<Kind::kInt>,
        .negint8 = take<Kind::kInt>,
        .byte_string_start = take<Kind::kOther>,
        .byte_string = take<Kind::kBytes>,
        .string = take<Kind::kString>,
        .string_start = take<Kind::kOther>,
        .indef_array_start = take<Kind::kOther>,
        .array_start = take<Kind::kList>,
        .indef_map_start = take<Kind::kOther>,
        .map_start = take<Kind::kMap>,
        .tag = take<Kind::kOther>,
        .float2 = take<Kind::kFloat>,
        .float4 = take<Kind::kFloat>,
        .float8 = take<Kind::kFloat>,
        .undefined = take<Kind::kOther>,
        .null = take<Kind::kNull>,
        .boolean = take<Kind::kBool>,
        .indef_break = take<Kind::kOther>,
    };
    const cbor_decoder_result result = cbor_stream_decode(at_, end_ - at_, &kCallbacks, &head_);
    if (result.status != CBOR_DECODER_FINISHED) {
      serbench::reject("cbor_stream_decode found no whole item");
    }
    at_ += result.read;
    return *this;
  }

  const Head& as(Kind expected) const {
    if (head_.kind != expected) {
      serbench::mismatch("another kind of item in place of", "a field");
    }
    return head_;
  }

  const std::uint8_t* at_;
  const std::uint8_t* end_;
  Head head_;
};
