// The streams that stream rows write to and read from: memory, behind std::streambuf.
#pragma once

#include <functional>
#include <istream>
#include <ostream>
#include <streambuf>
#include <string>

#include "serbench/bytes.hpp"

namespace serbench {

class Sink : private std::streambuf {
 public:
  Sink();

  std::ostream& restart();
  Bytes written() const;

  // For the audit: runs before the first byte is taken.
  void on_first_write(std::function<void()> notify);

 private:
  int_type overflow(int_type next) override;

  std::string buffer_;
  std::function<void()> notify_;
  std::ostream stream_;
};

class Source : private std::streambuf {
 public:
  Source();

  std::istream& restart(Bytes input);

  // For the audit: supplies the input piece by piece, and an empty piece at its end.
  void feed_from(std::function<Bytes()> next_piece);

 private:
  int_type underflow() override;
  pos_type seekoff(off_type offset, std::ios::seekdir from, std::ios::openmode mode) override;
  pos_type seekpos(pos_type position, std::ios::openmode mode) override;
  void show(Bytes piece);

  std::function<Bytes()> next_piece_;
  std::istream stream_;
};

}  // namespace serbench
