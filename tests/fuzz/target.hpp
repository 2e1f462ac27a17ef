// Each target is one file that includes this and defines `fuzz`.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <source_location>
#include <string>
#include <string_view>

// An exception that leaves it is a failure, as is a sanitizer's report.
void fuzz(std::string_view input);

inline void ensure(bool holds, std::source_location place = std::source_location::current()) {
  if (!holds) {
    std::fprintf(stderr, "%s:%u does not hold\n", place.file_name(), place.line());
    std::abort();
  }
}

// As the protocol sends it, after its length.
inline std::string framed(std::string_view content) {
  const auto size = static_cast<std::uint32_t>(content.size());
  return std::string(reinterpret_cast<const char*>(&size), sizeof size).append(content);
}

// NOLINTNEXTLINE(misc-definitions-in-headers): libFuzzer's entry, once in each program.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  fuzz({data, size});
  return 0;
}
