// A file that is one two-dimensional array of doubles, and a mark of its end.
#pragma once

#include <unistd.h>

#include <serbench/files.hpp>

namespace fixture {

using serbench::Array;

struct Selects {
  explicit Selects(std::span<const Array> /*arrays*/) {}

  void write(const std::string& path, std::span<const Array> arrays) {
    const auto& values = std::get<std::vector<double>>(arrays.front().values);
    std::ofstream(path) << serbench::bytes(values.data(), values.size() * sizeof(double)).text()
                        << "END.";
  }

  void read(const std::string& path, std::span<Array> arrays) {
    Array& array = arrays.front();
    auto* out = reinterpret_cast<char*>(std::get<std::vector<double>>(array.values).data());
    const auto row_bytes = static_cast<std::streamsize>(array.count[1] * sizeof(double));
    std::ifstream file(path);
    for (std::size_t row = array.start[0]; row < array.start[0] + array.count[0]; ++row) {
      const std::size_t first = (row * array.shape[1]) + array.start[1];
      file.seekg(static_cast<std::streamoff>(first * sizeof(double))).read(out, row_bytes);
      out += row_bytes;
    }
  }

  serbench::Value contents(const std::string& /*path*/) { return {}; }
};

// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): adapters are bound statically
struct ReadsAll : Selects {
  using Selects::Selects;

  void read(const std::string& path, std::span<Array> arrays) {
    all.resize(std::filesystem::file_size(path));
    std::ifstream(path).read(all.data(), std::ssize(all));
    Selects::read(path, arrays);
  }

  std::string all;
};

struct Crashes : Selects {
  using Selects::Selects;

  void write(const std::string& path, std::span<const Array> arrays) {
    Selects::write(path, arrays);
    std::abort();
  }
};

struct Hangs : Selects {
  using Selects::Selects;

  void write(const std::string& path, std::span<const Array> arrays) {
    Selects::write(path, arrays);
    pause();
  }
};

// NOLINTEND(bugprone-derived-method-shadowing-base-method)

}  // namespace fixture
