#include "compliance/suites/gzip.hpp"

#include "input/formats/byte_source.hpp"

namespace serbench {

std::string read_gzip_file(const fs::path& file) {
  constexpr std::size_t kReadBytes = 1U << 16U;
  input::ByteSource source(file);
  std::string content;
  while (source.append_to(content, kReadBytes) > 0) {
  }
  return content;
}

}  // namespace serbench
