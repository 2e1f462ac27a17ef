#include "serbench/streams.hpp"

#include <algorithm>
#include <utility>

namespace serbench {

Sink::Sink() : stream_(this) {}

std::ostream& Sink::restart() {
  setp(buffer_.data(), buffer_.data() + buffer_.size());
  return stream_;
}

Bytes Sink::written() const { return {pbase(), static_cast<std::size_t>(pptr() - pbase())}; }

void Sink::on_first_write(std::function<void()> notify) {
  notify_ = std::move(notify);
  buffer_.clear();
}

Sink::int_type Sink::overflow(int_type next) {
  if (notify_) {
    std::exchange(notify_, nullptr)();
  }
  constexpr std::size_t kSmallestBuffer = 4096;
  const std::size_t used = written().size();
  buffer_.resize(std::max(kSmallestBuffer, 2 * used));
  restart();
  pbump(static_cast<int>(used));
  return sputc(traits_type::to_char_type(next));
}

Source::Source() : stream_(this) {}

std::istream& Source::restart(Bytes input) {
  show(input);
  stream_.clear();
  return stream_;
}

void Source::feed_from(std::function<Bytes()> next_piece) { next_piece_ = std::move(next_piece); }

Source::int_type Source::underflow() {
  if (next_piece_) {
    show(next_piece_());
  }
  return gptr() == egptr() ? traits_type::eof() : traits_type::to_int_type(*gptr());
}

Source::pos_type Source::seekoff(off_type offset, std::ios::seekdir from, std::ios::openmode mode) {
  const char* origin = from == std::ios::cur ? gptr() : egptr();
  return seekpos(from == std::ios::beg ? offset : origin - eback() + offset, mode);
}

Source::pos_type Source::seekpos(pos_type position, std::ios::openmode /*mode*/) {
  const off_type offset = position;
  if (offset < 0 || offset > egptr() - eback()) {
    return {-1};
  }
  setg(eback(), eback() + offset, egptr());
  return position;
}

void Source::show(Bytes piece) {
  // std::streambuf takes mutable pointers, but only pbackfail could write through them.
  char* first = const_cast<char*>(piece.chars());
  setg(first, first, first + piece.size());
}

}  // namespace serbench
