#include "input/formats/toml_chunks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "datasets/generate.hpp"

namespace serbench::input {

TomlChunker::TomlChunker(TextStream& text, const Sample& sample) : text_(&text) {
  if (!sample.records_path()) {
    return;
  }
  const Steps& steps = sample.records_path()->steps;
  const auto keys_end =
      std::ranges::find_if(steps, [](const Step& step) { return step.kind != Step::Kind::kKey; });
  // An index would match once in every chunk.
  if (keys_end == steps.end() || keys_end->kind == Step::Kind::kWildcard) {
    split_header_ = format_path({steps.begin(), keys_end});
  }
}

std::size_t TomlChunker::read_chunk() {
  constexpr std::size_t kMinChunkBytes = kMiB;
  constexpr std::size_t kMaxDistinctHeaders = 1000;
  std::size_t size = 0;
  while (true) {
    const std::string_view window = text_->get_window();
    const std::size_t line_end = window.find('\n', size);
    if (std::min(line_end, window.size()) > kMaxCallBytes) {
      throw_chunk_too_large();
    }
    if (line_end == std::string_view::npos) {
      if (!text_->read_more()) {
        return text_->get_window().size();
      }
      continue;
    }
    const std::string_view line = window.substr(size, line_end - size);
    if (const std::string header(get_array_header(line)); !header.empty()) {
      if (header == split_header_ && size >= kMinChunkBytes) {
        return size;
      }
      if (header_counts_.size() < kMaxDistinctHeaders) {
        ++header_counts_[header];
      }
    }
    scan_line(line);
    size = line_end + 1;
  }
}

std::string_view TomlChunker::get_array_header(std::string_view line) const {
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  if (open_quote_ != 0 || bracket_depth_ != 0 || !line.starts_with("[[")) {
    return {};
  }
  line = line.substr(0, line.find("]]")).substr(2);
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  return line.substr(0, line.find_last_not_of(" \t") + 1);
}

void TomlChunker::scan_line(std::string_view line) {
  const auto count_repeats = [&](std::size_t index) {
    return std::min(line.find_first_not_of(line[index], index), line.size()) - index;
  };
  char inline_quote = 0;
  for (std::size_t index = 0; index < line.size(); ++index) {
    const char character = line[index];
    if (character == '\\' && (inline_quote == '"' || open_quote_ == '"')) {
      ++index;
    } else if (inline_quote != 0) {
      inline_quote = character == inline_quote ? '\0' : inline_quote;
    } else if (open_quote_ != 0) {
      // Up to two quotes of the content may directly precede the closing three.
      if (character == open_quote_ && count_repeats(index) >= 3) {
        index += count_repeats(index) - 1;
        open_quote_ = 0;
      }
    } else if (character == '"' || character == '\'') {
      const bool is_multiline = line.substr(index, 3) == std::string(3, character);
      (is_multiline ? open_quote_ : inline_quote) = character;
      index += is_multiline ? 2 : 0;
    } else if (character == '#') {
      return;
    } else if (character == '[' || character == ']') {
      bracket_depth_ += character == '[' ? 1 : -1;
    }
  }
}

void TomlChunker::throw_chunk_too_large() const {
  // A parent such as [[orders]] holds the records, although [[orders.lines]] is more frequent.
  const std::string* best_header = nullptr;
  std::size_t best_count = 1;
  const std::string* parent = nullptr;
  for (const auto& [header, count] : header_counts_) {
    if (count > 1 && (parent == nullptr || !header.starts_with(*parent + "."))) {
      parent = &header;
    }
    if (count > best_count) {
      best_count = count;
      best_header = parent;
    }
  }
  const std::string advice =
      best_header == nullptr || *best_header == split_header_
          ? "write the records as an array of tables, or convert the file to NDJSON"
          : fmt::format("add --records {} to read that array of tables incrementally",
                        quote_shell_word(*best_header));
  text_->fail(0, fmt::format("the TOML document exceeds the limit of {} MiB; {}",
                             kMaxCallBytes / kMiB, advice));
}

}  // namespace serbench::input
