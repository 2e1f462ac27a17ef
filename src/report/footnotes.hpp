#pragma once

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "report/notices.hpp"

namespace serbench {

// Each distinct note gets a letter, so that the table stays narrow.
class Footnotes {
 public:
  // Returns the markers of the results' notes, as "a,c".
  std::string add_notes(std::span<const Result* const> results) {
    std::set<std::size_t> indices;
    for (const Result* result : results) {
      for (const std::string& note : list_notes(*result)) {
        const auto found = std::ranges::find(notes_, note);
        indices.insert(static_cast<std::size_t>(found - notes_.begin()));
        if (found == notes_.end()) {
          notes_.push_back(note);
        }
      }
    }
    return fmt::format("{}", fmt::join(indices | std::views::transform(format_marker), ","));
  }

  std::vector<std::string> format_lines() const {
    std::vector<std::string> lines;
    lines.reserve(notes_.size());
    for (const std::string& note : notes_) {
      lines.push_back(fmt::format("{}: {}", format_marker(lines.size()), note));
    }
    return lines;
  }

 private:
  static std::string format_marker(std::size_t index) {
    constexpr std::size_t kLetterCount = 26;
    std::string repeated((index / kLetterCount) + 1,
                         static_cast<char>('a' + (index % kLetterCount)));
    return repeated;
  }

  std::vector<std::string> notes_;
};

}  // namespace serbench
