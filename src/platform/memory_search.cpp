#include "platform/memory_search.hpp"

#include <fmt/format.h>
#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <fstream>
#include <ranges>
#include <set>
#include <string>
#include <unordered_map>

namespace serbench {
namespace {

struct Region {
  std::uintptr_t begin = 0;
  std::uintptr_t end = 0;
};

std::vector<Region> writable_regions(int pid) {
  std::ifstream maps(fmt::format("/proc/{}/maps", pid));
  std::vector<Region> regions;
  Region region;
  char dash = 0;
  std::string access;
  std::string rest;
  while (maps >> std::hex >> region.begin >> dash >> region.end >> access &&
         std::getline(maps, rest)) {
    if (access.starts_with("rw")) {
      regions.push_back(region);
    }
  }
  return regions;
}

// Runtimes map far more than they touch.
bool is_untouched(std::ifstream& page_map, std::uintptr_t begin, std::size_t bytes) {
  constexpr std::uint64_t kPresentOrSwapped = 3ULL << 62U;
  static const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  std::vector<std::uint64_t> pages((bytes + page - 1) / page);
  page_map.seekg(static_cast<std::streamoff>(begin / page * sizeof(std::uint64_t)));
  page_map.read(reinterpret_cast<char*>(pages.data()),
                static_cast<std::streamsize>(std::span(pages).size_bytes()));
  return page_map && std::ranges::none_of(
                         pages, [](std::uint64_t each) { return (each & kPresentOrSwapped) != 0; });
}

using Word = std::uint64_t;

Word word_at(std::string_view bytes, std::size_t at) {
  Word word = 0;
  std::memcpy(&word, &bytes[at], sizeof word);
  return word;
}

// Finds all needles in one pass over the aligned words: wherever a stretch of 15 bytes lies, one of
// the eight words that start in it is aligned.
class Finder {
 public:
  explicit Finder(std::span<const std::string_view> needles)
      : needles_(needles), found_(needles.size()) {
    for (std::size_t index = 0; index < needles.size(); ++index) {
      if (needles[index].size() < kStretch) {
        short_.push_back(index);
        continue;
      }
      const std::size_t start = most_varied_stretch(needles[index]);
      for (std::size_t at = start; at < start + sizeof(Word); ++at) {
        const Word word = word_at(needles[index], at);
        anchors_.emplace(word, Anchor{.needle = index, .offset = at});
        filter_[slot_of(word)] = 1;
      }
    }
  }

  void search(std::string_view memory) {
    for (const std::size_t index : short_) {
      const std::string_view needle = needles_[index];
      found_[index] = found_[index] ||
                      memmem(memory.data(), memory.size(), needle.data(), needle.size()) != nullptr;
    }
    for (std::size_t at = 0; at + sizeof(Word) <= memory.size(); at += sizeof(Word)) {
      if (const Word word = word_at(memory, at); filter_[slot_of(word)] != 0) {
        try_anchors(memory, at, word);
      }
    }
  }

  const std::vector<bool>& found() const { return found_; }

 private:
  static constexpr std::size_t kStretch = (2 * sizeof(Word)) - 1;
  static constexpr unsigned kFilterBits = 16;

  struct Anchor {
    std::size_t needle = 0;
    std::size_t offset = 0;
  };

  static std::size_t slot_of(Word word) {
    constexpr Word kGoldenRatio = 0x9e3779b97f4a7c15;
    return (word * kGoldenRatio) >> (64 - kFilterBits);
  }

  // Memory is full of zeros and of other runs of one byte.
  static std::size_t most_varied_stretch(std::string_view needle) {
    constexpr std::size_t kTries = 64;
    const std::size_t last = needle.size() - kStretch;
    const auto variety = [&](std::size_t start) {
      return std::set<char>(std::from_range, needle.substr(start, kStretch)).size();
    };
    return std::ranges::max(
        std::views::iota(0UZ, last + 1) | std::views::stride((last / kTries) + 1), {}, variety);
  }

  void try_anchors(std::string_view memory, std::size_t at, Word word) {
    for (auto [each, end] = anchors_.equal_range(word); each != end; ++each) {
      const auto [index, offset] = each->second;
      found_[index] = found_[index] ||
                      (offset <= at && memory.substr(at - offset).starts_with(needles_[index]));
    }
  }

  std::span<const std::string_view> needles_;
  std::vector<bool> found_;
  std::vector<std::size_t> short_;
  std::unordered_multimap<Word, Anchor> anchors_;
  std::vector<std::uint8_t> filter_ = std::vector<std::uint8_t>(1UZ << kFilterBits);
};

}  // namespace

std::optional<std::vector<bool>> search_memory(int pid, std::span<const std::string_view> needles) {
  const std::size_t overlap = std::ranges::max(needles, {}, &std::string_view::size).size();
  // Short, so that little is read around a touched page, and a whole number of pages.
  const std::size_t stride = std::bit_ceil(std::max(4 * overlap, 1UZ << 17U));
  std::string chunk;
  Finder finder(needles);
  bool readable = false;
  std::ifstream page_map;
  // The kernel takes only whole entries.
  page_map.rdbuf()->pubsetbuf(nullptr, 0);
  page_map.open(fmt::format("/proc/{}/pagemap", pid), std::ios::binary);
  for (const Region& region : writable_regions(pid)) {
    for (std::uintptr_t at = region.begin; at < region.end; at += stride) {
      const std::size_t requested = std::min(stride + overlap, region.end - at);
      if (is_untouched(page_map, at, requested)) {
        continue;
      }
      chunk.resize(std::max(chunk.size(), requested));
      const iovec ours{.iov_base = chunk.data(), .iov_len = requested};
      const iovec theirs{.iov_base = std::bit_cast<void*>(at), .iov_len = requested};
      const ssize_t count = process_vm_readv(pid, &ours, 1, &theirs, 1, 0);
      readable = readable || count > 0;
      finder.search({chunk.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))});
    }
  }
  return readable ? std::optional(finder.found()) : std::nullopt;
}

}  // namespace serbench
