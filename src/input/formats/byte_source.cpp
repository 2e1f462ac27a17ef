#include "input/formats/byte_source.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filter/zstd.hpp>
#include <boost/iostreams/filtering_streambuf.hpp>
#include <cerrno>
#include <functional>
#include <system_error>

#include "platform/interrupt.hpp"
#include "support/error.hpp"
#include "support/names.hpp"

namespace serbench::input {
namespace {

namespace io = boost::iostreams;

constexpr std::size_t kHeadBytes = 4096;
constexpr std::streamsize kFilterBufferBytes = 1U << 16U;

struct CallbackSource : io::source {
  std::function<std::size_t(char*, std::size_t)> read_bytes;

  std::streamsize read(char* destination, std::streamsize count) const {
    const std::size_t read_count = read_bytes(destination, count);
    return read_count == 0 ? -1 : static_cast<std::streamsize>(read_count);
  }
};

// pzstd starts its output with a skippable frame.
bool has_zstd_magic(std::string_view head) {
  return head.starts_with("\x28\xb5\x2f\xfd") || head.starts_with("\x50\x2a\x4d\x18");
}

// Boost's zstd_decompressor reports a truncated frame as a normal end of input. After a complete
// frame libzstd ignores this skippable frame (RFC 8878, 3.1.2). In a truncated one it is an error,
// because it is longer than any block and 0xff is not a valid block header.
std::string make_zstd_trailer() {
  constexpr std::size_t kPayloadBytes = 0x030000;
  return std::string("\x50\x2a\x4d\x18\x00\x00\x03\x00", 8) + std::string(kPayloadBytes, '\xff');
}

}  // namespace

// A descriptor whose content is read between a prefix and a suffix.
class ByteSource::File {
 public:
  explicit File(const fs::path& path)
      : label_(get_file_label(path)),
        descriptor_(is_standard_input(path) ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                            : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    struct stat status{};
    if (descriptor_ < 0 || fstat(descriptor_, &status) != 0) {
      throw_errno();
    }
    may_block_ = !S_ISREG(status.st_mode);
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() { close(descriptor_); }

  std::size_t read(char* destination, std::size_t count) {
    std::size_t total = move_from(prefix, destination, count);
    while (total < count && !at_end_) {
      wait_until_readable();
      const ssize_t result = ::read(descriptor_, destination + total, count - total);
      if (result < 0) {
        throw_errno();
      }
      at_end_ = result == 0;
      total += result;
    }
    return total + move_from(suffix, destination + total, count - total);
  }

  std::string prefix;
  std::string suffix;

 private:
  static std::size_t move_from(std::string& bytes, char* destination, std::size_t count) {
    const std::size_t moved = bytes.copy(destination, count);
    bytes.erase(0, moved);
    return moved;
  }

  // A blocked read would be restarted after Ctrl-C.
  void wait_until_readable() const {
    if (may_block_) {
      std::array<pollfd, 2> descriptors{{{.fd = descriptor_, .events = POLLIN},
                                         {.fd = interrupt_descriptor(), .events = POLLIN}}};
      poll(descriptors.data(), descriptors.size(), -1);
      check_interrupt();
    }
  }

  [[noreturn]] void throw_errno() const {
    throw InputError("cannot read {}: {}", label_, std::generic_category().message(errno));
  }

  std::string label_;
  int descriptor_;
  bool may_block_ = false;
  bool at_end_ = false;
};

fs::path strip_compression_extension(const fs::path& file) {
  const std::string extension = to_lower(file.extension().string());
  return extension == ".gz" || extension == ".zst" ? file.stem() : file.filename();
}

ByteSource::ByteSource(const fs::path& file)
    : label_(get_file_label(file)), file_(std::make_unique<File>(file)), head_(kHeadBytes, '\0') {
  head_.resize(file_->read(head_.data(), kHeadBytes));
  const bool is_gzip = head_.starts_with("\x1f\x8b");
  if (!is_gzip && !has_zstd_magic(head_)) {
    return;
  }
  auto filters = std::make_unique<io::filtering_istreambuf>();
  if (is_gzip) {
    codec_name_ = "gzip";
    filters->push(io::gzip_decompressor(io::gzip::default_window_bits, kFilterBufferBytes),
                  kFilterBufferBytes);
  } else {
    codec_name_ = "Zstandard";
    filters->push(io::zstd_decompressor(kFilterBufferBytes), kFilterBufferBytes);
    file_->suffix = make_zstd_trailer();
  }
  file_->prefix = head_;
  filters->push(CallbackSource{.read_bytes = std::bind_front(&File::read, file_.get())},
                kFilterBufferBytes);
  decompressor_ = std::move(filters);
  head_.resize(kHeadBytes);
  head_.resize(read_after_head(head_.data(), kHeadBytes));
}

ByteSource::~ByteSource() = default;

std::size_t ByteSource::read(char* destination, std::size_t count) {
  std::size_t total = bytes_read_ < head_.size() ? head_.copy(destination, count, bytes_read_) : 0;
  total += read_after_head(destination + total, count - total);
  bytes_read_ += total;
  return total;
}

std::size_t ByteSource::append_to(std::string& destination, std::size_t count) {
  const std::size_t old_size = destination.size();
  destination.resize(old_size + count);
  destination.resize(old_size + read(destination.data() + old_size, count));
  return destination.size() - old_size;
}

std::size_t ByteSource::read_after_head(char* destination, std::size_t count) {
  if (!decompressor_) {
    return file_->read(destination, count);
  }
  try {
    return decompressor_->sgetn(destination, static_cast<std::streamsize>(count));
  } catch (const std::ios_base::failure&) {
    throw InputError("cannot read {}: its {} data is truncated or corrupt; test it with `{} -t`",
                     label_, codec_name_, codec_name_ == "gzip" ? "gzip" : "zstd");
  }
}

}  // namespace serbench::input
