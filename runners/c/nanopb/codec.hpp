// nanopb's calls, for a struct of any message.
#pragma once

#include <pb_decode.h>
#include <pb_encode.h>

#include <memory_resource>
#include <serbench/serbench.hpp>
#include <vector>

// Holds what the pointers of a struct that is to be written point at.
class Arena {
 public:
  // Zeroed, as nanopb's structs start.
  void* take(std::size_t bytes) { return std::memset(memory_.allocate(bytes), 0, bytes); }

  pb_bytes_array_t* copy(serbench::Bytes data) {
    auto* array = static_cast<pb_bytes_array_t*>(take(sizeof(pb_bytes_array_t) + data.size()));
    array->size = count_of(data.size());
    std::ranges::copy(data, &array->bytes[0]);
    return array;
  }

  void clear() { memory_.release(); }

  static pb_size_t count_of(std::size_t count) {
    if (count > PB_SIZE_MAX) {
      serbench::unsupported("without PB_FIELD_32BIT, nanopb's lists and bytes end at 65,535");
    }
    return static_cast<pb_size_t>(count);
  }

 private:
  std::vector<std::byte> first_block_{std::size_t{1} << 20U};
  std::pmr::monotonic_buffer_resource memory_{first_block_.data(), first_block_.size()};
};

class Codec {
 public:
  Codec(const pb_msgdesc_t* fields, std::size_t size) : fields_(fields), result_(size) {}
  Codec(const Codec&) = delete;
  Codec& operator=(const Codec&) = delete;
  ~Codec() { pb_release(fields_, result_.data()); }

  serbench::Bytes encode(const void* message) {
    pb_ostream_t stream = pb_ostream_from_buffer(buffer_.data(), buffer_.size());
    if (pb_encode(&stream, fields_, message)) {
      return serbench::bytes(buffer_.data(), stream.bytes_written);
    }
    std::size_t needed = 0;
    if (!pb_get_encoded_size(&needed, fields_, message) || needed <= buffer_.size()) {
      serbench::reject(PB_GET_ERROR(&stream));
    }
    buffer_.resize(2 * needed);
    return encode(message);
  }

  const void* decode(serbench::Bytes input) {
    pb_release(fields_, result_.data());
    pb_istream_t stream = pb_istream_from_buffer(input.data(), input.size());
    if (!pb_decode(&stream, fields_, result_.data())) {
      serbench::reject(PB_GET_ERROR(&stream));
    }
    return result_.data();
  }

 private:
  const pb_msgdesc_t* fields_;
  std::vector<std::byte> result_;
  std::vector<pb_byte_t> buffer_ = std::vector<pb_byte_t>(4096);
};
