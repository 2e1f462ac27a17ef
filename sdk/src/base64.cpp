#include "serbench/base64.hpp"

#include <simdutf.h>

#include <string>

#include "serbench/errors.hpp"

namespace serbench {

std::string_view to_base64(Bytes data) {
  static std::string text;
  text.resize(simdutf::base64_length_from_binary(data.size()));
  simdutf::binary_to_base64(data.chars(), data.size(), text.data());
  return text;
}

void from_base64(std::string_view text, ByteString& out) {
  out.resize(simdutf::maximal_binary_length_from_base64(text.data(), text.size()));
  const simdutf::result result =
      simdutf::base64_to_binary(text.data(), text.size(), reinterpret_cast<char*>(out.data()));
  if (result.error != simdutf::SUCCESS) {
    mismatch("text that is not", "Base64");
  }
  out.resize(result.count);
}

}  // namespace serbench
