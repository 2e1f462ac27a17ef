#include "input/input_files.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>

#include "input/formats/byte_source.hpp"
#include "support/error.hpp"
#include "support/names.hpp"

namespace serbench::input {
namespace {

// Spark and Hadoop write metadata such as _SUCCESS beside their output.
bool is_hidden_component(const fs::path& component) {
  return component.string().starts_with('.') || component.string().starts_with('_');
}

// Also for "." and for a path that ends with a slash.
fs::path get_last_component(const fs::path& path) {
  const fs::path normal = fs::absolute(path).lexically_normal();
  return (normal.has_filename() ? normal : normal.parent_path()).filename();
}

std::vector<std::string> split_file_name(const fs::path& path) {
  constexpr std::size_t kMaxLength = 40;
  const std::string stem = strip_compression_extension(get_last_component(path)).stem().string();
  std::vector<std::string> words(1);
  for (const unsigned char character : to_lower(stem.substr(0, kMaxLength))) {
    if (std::isalnum(character) != 0) {
      words.back() += static_cast<char>(character);
    } else {
      words.emplace_back();
    }
  }
  std::erase(words, "");
  return words;
}

}  // namespace

InputFiles list_input_files(const std::vector<fs::path>& paths) {
  InputFiles result;
  for (const fs::path& path : paths) {
    if (is_standard_input(path) && isatty(STDIN_FILENO) != 0) {
      throw InputError("'-' reads standard input, which is a terminal; pipe the data in");
    }
    if (std::error_code ignored; is_standard_input(path) || !fs::is_directory(path, ignored)) {
      result.files.push_back(path);
      continue;
    }
    const std::size_t previous_count = result.files.size();
    for (const fs::path& file : list_files_recursively(path)) {
      if (std::ranges::any_of(file.lexically_relative(path), is_hidden_component)) {
        ++result.hidden_count;
      } else {
        result.files.push_back(file);
      }
    }
    if (result.files.size() == previous_count) {
      throw InputError("{}: the directory has no files; names that start with . or _ are skipped",
                       path.string());
    }
  }
  return result;
}

std::string get_input_label(const std::vector<fs::path>& paths) {
  const std::string first = get_file_label(paths.at(0));
  return paths.size() == 1 ? first : fmt::format("{} and {} more", first, paths.size() - 1);
}

std::string get_short_input_label(const std::vector<fs::path>& paths) {
  std::vector<fs::path> shortened = paths;
  shortened.at(0) = get_last_component(paths.at(0));
  return get_input_label(shortened);
}

std::string make_type_name(const std::vector<fs::path>& paths) {
  std::vector<std::string> shared_words = split_file_name(paths.at(0));
  for (const fs::path& path : paths) {
    const std::vector<std::string> words = split_file_name(path);
    shared_words.erase(std::ranges::mismatch(shared_words, words).in1, shared_words.end());
  }
  return shared_words.empty() ? "data" : fmt::format("{}", fmt::join(shared_words, "_"));
}

bool is_rereadable(const fs::path& path) {
  // Another process resolves these to its own descriptors, even if they are regular files here.
  const bool is_descriptor = path == "/dev/stdin" || path.parent_path() == "/dev/fd";
  std::error_code ignored;
  return !is_standard_input(path) && !is_descriptor && !fs::is_other(path, ignored);
}

}  // namespace serbench::input
