#include "input/formats/text_stream.hpp"

#include <iconv.h>
#include <simdutf.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <new>
#include <tuple>

#include "input/limits.hpp"
#include "platform/interrupt.hpp"
#include "support/error.hpp"

namespace serbench::input {
namespace {

// Small enough to stay in the processor's cache until it is parsed.
constexpr std::size_t kChunkBytes = kMiB / 4;

constexpr std::string_view kUtf8ByteOrderMark = "\xef\xbb\xbf";

std::shared_ptr<void> open_converter(const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw InputError(
        "--encoding: unknown encoding '{}'; expected an iconv name such as cp1252, latin1, "
        "utf-16le or shift_jis",
        encoding);
  }
  return {converter, iconv_close};
}

}  // namespace

TextStream::TextStream(ByteSource& source, const std::optional<std::string>& encoding)
    : source_(&source) {
  if (encoding || has_utf16_byte_order_mark(source.get_head())) {
    encoding_ = encoding.value_or("UTF-16");
    converter_ = open_converter(encoding_);
  }
  if (source.get_head().starts_with(kUtf8ByteOrderMark)) {
    converter_.reset();
  }
  read_more();
  if (get_window().starts_with(kUtf8ByteOrderMark)) {
    consume(kUtf8ByteOrderMark.size());
  }
}

bool TextStream::read_more() {
  check_interrupt();
  const std::size_t buffered_bytes = end_ - start_;
  if (buffered_bytes > kMaxPieceBytes) {
    fail(0, fmt::format("one value exceeds the buffer limit of {} MiB; write one record per line, "
                        "or check for an unclosed quote or bracket",
                        kMaxPieceBytes / kMiB));
  }
  // A reader rescans an incomplete value after each call, so doubling keeps the total time linear.
  const std::size_t count =
      std::max(kChunkBytes, std::min(buffered_bytes, kMaxPieceBytes + 1 - buffered_bytes));
  reserve_space(count);
  if (converter_) {
    return read_converted(count) > 0;
  }
  const std::size_t read_count = source_->read(buffer_.get() + end_, count);
  end_ += read_count;
  return read_count > 0;
}

void TextStream::consume(std::size_t bytes) {
  consume(bytes, std::ranges::count(get_window().substr(0, bytes), '\n'));
}

void TextStream::fail(std::size_t offset, std::string_view problem) const {
  const std::size_t line = line_ + std::ranges::count(get_window().substr(0, offset), '\n');
  throw InputError("{}:{}: {}", source_->get_label(), line, problem);
}

void TextStream::require_utf8(std::size_t bytes) const {
  const simdutf::result result = simdutf::validate_utf8_with_errors(get_window().data(), bytes);
  if (result.error != simdutf::SUCCESS) {
    fail(result.count,
         "the text is not UTF-8; specify its encoding with --encoding, as in --encoding cp1252");
  }
}

// Appends at most `count` bytes to the window, and returns their number.
std::size_t TextStream::read_converted(std::size_t count) {
  char* output = buffer_.get() + end_;
  std::size_t output_left = count;
  for (bool is_full = false; !is_full;) {
    const bool at_end =
        unconverted_.size() < kChunkBytes && source_->append_to(unconverted_, kChunkBytes) == 0;
    char* input = unconverted_.data();
    std::size_t input_left = unconverted_.size();
    // A null input flushes the converter's state.
    const bool is_flush = at_end && input_left == 0;
    const std::size_t result =
        iconv(converter_.get(), is_flush ? nullptr : &input, &input_left, &output, &output_left);
    const int error = result == static_cast<std::size_t>(-1) ? errno : 0;
    unconverted_.erase(0, unconverted_.size() - input_left);
    end_ = output - buffer_.get();
    if (error == EILSEQ || (error == EINVAL && at_end)) {
      fail(
          get_window().size(),
          fmt::format("the text is not valid {}; specify its encoding with --encoding", encoding_));
    }
    is_full = error == E2BIG || is_flush;
  }
  return count - output_left;
}

void TextStream::reserve_space(std::size_t bytes) {
  const std::size_t buffered_bytes = end_ - start_;
  if (start_ > 0) {
    std::memmove(buffer_.get(), buffer_.get() + start_, buffered_bytes);
  }
  start_ = 0;
  end_ = buffered_bytes;
  if (const std::size_t required = buffered_bytes + bytes + kPadding; required > capacity_) {
    // realloc remaps a large block, so the old and the new one are never both resident.
    auto* larger = static_cast<char*>(std::realloc(buffer_.get(), required + kChunkBytes));
    if (larger == nullptr) {
      throw std::bad_alloc();
    }
    std::ignore = buffer_.release();
    buffer_.reset(larger);
    capacity_ = required + kChunkBytes;
  }
}

}  // namespace serbench::input
