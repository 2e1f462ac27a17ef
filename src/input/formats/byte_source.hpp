// The bytes of a file or of standard input, decompressed if they are gzip or Zstandard.
#pragma once

#include <memory>
#include <streambuf>
#include <string>
#include <string_view>

#include "support/files.hpp"

namespace serbench::input {

inline bool is_standard_input(const fs::path& file) { return file == "-"; }

// The name of `file` in messages.
inline std::string get_file_label(const fs::path& file) {
  return is_standard_input(file) ? "<stdin>" : file.string();
}

// The file name of `file` without a .gz or .zst extension.
fs::path strip_compression_extension(const fs::path& file);

// Every method throws InputError if the input is unreadable, corrupt or truncated.
class ByteSource {
 public:
  explicit ByteSource(const fs::path& file);
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  ~ByteSource();

  // Returns the number of bytes read, which is less than `count` only at the end of the input.
  std::size_t read(char* destination, std::size_t count);
  std::size_t append_to(std::string& destination, std::size_t count);

  // The first few kilobytes, which `read` returns too.
  std::string_view get_head() const { return head_; }

  const std::string& get_label() const { return label_; }
  std::size_t get_bytes_read() const { return bytes_read_; }
  bool is_compressed() const { return decompressor_ != nullptr; }

 private:
  class File;

  std::size_t read_after_head(char* destination, std::size_t count);

  std::string label_;
  std::unique_ptr<File> file_;
  std::string_view codec_name_;
  std::unique_ptr<std::streambuf> decompressor_;
  std::string head_;
  std::size_t bytes_read_ = 0;
};

}  // namespace serbench::input
