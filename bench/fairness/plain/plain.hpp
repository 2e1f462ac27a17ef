// All that the plain programs share: the structs, the pool's file and the window loop.
//
// A codec has write(document) -> bytes and read(bytes, document). For the library scope it may
// have parse(bytes), and build(document) -> message with write_message(message) -> bytes.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <iomanip>
#include <stdexcept>
#include <string>
#include <vector>

struct Meta {
  std::string region;
  std::int32_t version = 0;

  bool operator==(const Meta&) const = default;
};

struct Item {
  std::string sku;
  std::int32_t qty = 0;
  std::int64_t price_minor = 0;

  bool operator==(const Item&) const = default;
};

struct Document {
  std::string id;
  std::int32_t status = 0;
  Meta meta;
  std::vector<Item> items;

  bool operator==(const Document&) const = default;
};

inline void require(bool holds, const char* failure) {
  if (!holds) [[unlikely]] {
    throw std::runtime_error(failure);
  }
}

// Makes the compiler produce a number or a pointer that nothing else uses.
void keep(auto value) { asm volatile("" : : "r"(value)); }

struct Pool {
  static constexpr std::size_t kAlignment = 16;
  static constexpr std::size_t kPadding = 64;

  explicit Pool(const char* path) {
    std::ifstream file(path, std::ios::binary);
    std::vector<std::pair<std::size_t, std::size_t>> places;
    std::string payload;
    for (Document read; file >> std::quoted(read.id);) {
      std::size_t count = 0;
      file >> read.status >> std::quoted(read.meta.region) >> read.meta.version >> count;
      read.items.resize(count);
      for (Item& item : read.items) {
        file >> std::quoted(item.sku) >> item.qty >> item.price_minor;
      }
      documents.push_back(read);
      file >> std::quoted(payload);
      places.emplace_back(block.size(), payload.size());
      block.append(payload).append(kAlignment - (payload.size() % kAlignment), '\0');
    }
    require(!documents.empty(), "the pool's file holds no document");
    block.append(kPadding, '\0');
    for (const auto& [start, size] : places) {
      payloads.emplace_back(block.data() + start, size);
    }
  }

  std::vector<Document> documents;
  // Side by side in `block`, each aligned and followed by a NUL, as a row gets them.
  std::vector<std::string_view> payloads;
  std::string block;
};

struct Windows {
  explicit Windows(char** numbers)
      : count(std::stoul(numbers[0])),
        passes(std::stoul(numbers[1])),
        windows(std::stoul(numbers[2])) {}

  // Nanoseconds a call in the fastest window, after one pass to warm up.
  double fastest(const auto& inputs, auto call) const {
    using Clock = std::chrono::steady_clock;
    require(count <= inputs.size(), "the pool is too small");
    run(inputs.data(), 1, call);
    auto best = Clock::duration::max();
    for (std::size_t window = 0; window < windows; ++window) {
      const auto start = Clock::now();
      run(inputs.data(), passes, call);
      best = std::min(best, Clock::now() - start);
    }
    return std::chrono::duration<double, std::nano>(best / 1.0 / (count * passes)).count();
  }

  [[gnu::noinline]] void run(const auto* first, std::size_t times, auto call) const {
    for (const auto* end = first + count; times > 0; --times) {
      for (const auto* input = first; input != end; ++input) {
        const auto result = call(*input);
        asm volatile("" : : "r"(&result) : "memory");
      }
    }
  }

  std::size_t count;
  std::size_t passes;
  std::size_t windows;
};

template <class Codec>
double time_write(Codec& codec, const Pool& pool, bool library_scope, const Windows& windows) {
  const auto time = [&](const auto& inputs, auto write) {
    const double nanoseconds = windows.fastest(inputs, write);
    require(std::ranges::equal(inputs, pool.payloads, {}, write), "the row writes other bytes");
    return nanoseconds;
  };
  if constexpr (requires { codec.build(Document()); }) {
    if (library_scope) {
      std::vector<decltype(codec.build(Document()))> messages;
      messages.reserve(pool.documents.size());
      for (const Document& document : pool.documents) {
        messages.push_back(codec.build(document));
      }
      return time(messages, [&](const auto& message) { return codec.write_message(message); });
    }
  }
  return time(pool.documents, [&](const Document& document) { return codec.write(document); });
}

template <class Codec>
double time_read(Codec& codec, const Pool& pool, bool library_scope, const Windows& windows) {
  if constexpr (requires { codec.parse(""); }) {
    if (library_scope) {
      return windows.fastest(pool.payloads,
                             [&](std::string_view input) { return codec.parse(input); });
    }
  }
  Document document;
  const auto read = [&](std::string_view input) {
    codec.read(input, document);
    return &document;
  };
  const double nanoseconds = windows.fastest(pool.payloads, read);
  for (std::size_t index = 0; index < pool.payloads.size(); ++index) {
    require(*read(pool.payloads[index]) == pool.documents[index], "another document was read");
  }
  return nanoseconds;
}

// Prints the times to write and to read, as a JSON list.
template <class Codec>
void measure(int argc, char** argv) {
  require(argc == 9, "arguments: POOL SCOPE, then COUNT PASSES WINDOWS to write and to read");
  const Pool pool(argv[1]);
  const bool library_scope = std::string_view(argv[2]) == "library";
  Codec codec;
  const double write = time_write(codec, pool, library_scope, Windows(argv + 3));
  const double read = time_read(codec, pool, library_scope, Windows(argv + 6));
  std::printf("[%f, %f]\n", write, read);
}
