#include "sampling/compression.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <chrono>
#include <limits>
#include <memory>

namespace serbench {
namespace {

class Zstd {
 public:
  std::size_t compress(std::string_view from, std::string& to) {
    return check_status(ZSTD_compressCCtx(compressor_.get(), to.data(), to.size(), from.data(),
                                          from.size(), ZSTD_CLEVEL_DEFAULT));
  }

  std::size_t decompress(std::string_view from, std::string& to) {
    return check_status(
        ZSTD_decompressDCtx(decompressor_.get(), to.data(), to.size(), from.data(), from.size()));
  }

 private:
  static std::size_t check_status(std::size_t result) {
    if (ZSTD_isError(result) != 0) {
      throw std::runtime_error(ZSTD_getErrorName(result));
    }
    return result;
  }

  std::shared_ptr<ZSTD_CCtx> compressor_{ZSTD_createCCtx(), ZSTD_freeCCtx};
  std::shared_ptr<ZSTD_DCtx> decompressor_{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

class Gzip {
 public:
  Gzip() {
    constexpr int kGzipWindowBits = MAX_WBITS + 16;
    constexpr int kDefaultMemoryLevel = 8;
    deflateInit2(&deflater_, Z_DEFAULT_COMPRESSION, Z_DEFLATED, kGzipWindowBits,
                 kDefaultMemoryLevel, Z_DEFAULT_STRATEGY);
    inflateInit2(&inflater_, kGzipWindowBits);
  }
  Gzip(const Gzip&) = delete;
  Gzip& operator=(const Gzip&) = delete;
  ~Gzip() {
    deflateEnd(&deflater_);
    inflateEnd(&inflater_);
  }

  std::size_t compress(std::string_view from, std::string& to) {
    deflateReset(&deflater_);
    return run_stream(deflater_, deflate, from, to);
  }

  std::size_t decompress(std::string_view from, std::string& to) {
    inflateReset(&inflater_);
    return run_stream(inflater_, inflate, from, to);
  }

 private:
  static std::size_t run_stream(z_stream& stream, int (*step)(z_streamp, int),
                                std::string_view from, std::string& to) {
    stream.next_in = bytes(from).data();
    stream.avail_in = static_cast<uInt>(from.size());
    stream.next_out = reinterpret_cast<Bytef*>(to.data());
    stream.avail_out = static_cast<uInt>(to.size());
    if (step(&stream, Z_FINISH) != Z_STREAM_END) {
      throw std::runtime_error("zlib did not finish");
    }
    return stream.total_out;
  }

  z_stream deflater_{};
  z_stream inflater_{};
};

// The faster of two passes, per payload.
double time_per_payload(std::size_t count, auto&& work) {
  using Clock = std::chrono::steady_clock;
  double fastest = std::numeric_limits<double>::max();
  for (int pass = 0; pass < 2; ++pass) {
    const auto start = Clock::now();
    for (std::size_t index = 0; index < count; ++index) {
      work(index);
    }
    fastest =
        std::min(fastest, std::chrono::duration<double, std::nano>(Clock::now() - start).count());
  }
  return fastest / static_cast<double>(count);
}

CompressionResult measure_codec(auto& codec, std::span<const std::string> payloads) {
  std::vector<std::string> buffers;
  std::size_t plain_bytes = 0;
  for (const std::string& payload : payloads) {
    buffers.emplace_back(ZSTD_compressBound(payload.size()), '\0');
    plain_bytes += payload.size();
  }
  std::vector<std::size_t> sizes(payloads.size());
  const double compress_ns = time_per_payload(payloads.size(), [&](std::size_t index) {
    sizes[index] = codec.compress(payloads[index], buffers[index]);
  });
  std::string plain(std::ranges::max(payloads, {}, &std::string::size).size() + 1, '\0');
  const double decompress_ns = time_per_payload(payloads.size(), [&](std::size_t index) {
    codec.decompress(std::string_view(buffers[index]).substr(0, sizes[index]), plain);
  });
  const std::size_t compressed_bytes = std::ranges::fold_left(sizes, 0UZ, std::plus());
  return {.ratio = static_cast<double>(compressed_bytes) /
                   static_cast<double>(std::max(plain_bytes, 1UZ)),
          .compress_ns = compress_ns,
          .decompress_ns = decompress_ns};
}

}  // namespace

std::map<std::string, CompressionResult> measure_compression(
    std::span<const std::string> payloads) {
  static Zstd zstd;
  static Gzip gzip;
  return {{"zstd", measure_codec(zstd, payloads)}, {"gzip", measure_codec(gzip, payloads)}};
}

}  // namespace serbench
