#include "support/files.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>

#include "support/error.hpp"

namespace serbench {
namespace {

std::string describe_errno() { return std::generic_category().message(errno); }

[[noreturn]] void throw_write_error(const fs::path& file, const std::string& cause) {
  throw WriteError(fmt::format("cannot write {}: {}", file.string(), cause));
}

bool write_stream(const fs::path& file, std::string_view content, std::ios::openmode mode) {
  std::ofstream stream(file, std::ios::binary | mode);
  stream << content;
  stream.close();
  return !stream.fail();
}

}  // namespace

std::string read_file(const fs::path& file) {
  const std::ifstream stream(file, std::ios::binary);
  if (!stream) {
    throw InputError("cannot read {}: {}", file.string(), describe_errno());
  }
  if (fs::is_directory(file)) {
    throw InputError("cannot read {}: it is a directory", file.string());
  }
  std::ostringstream content;
  content << stream.rdbuf();
  return std::move(content).str();
}

void write_file(const fs::path& file, std::string_view content) {
  std::error_code ignored;
  // A rename would replace a device or a pipe instead of writing to it.
  if (fs::is_other(file, ignored)) {
    append_file(file, content);
    return;
  }
  const fs::path target = fs::is_symlink(file, ignored) ? fs::weakly_canonical(file) : file;
  make_directory(fs::absolute(target).parent_path());
  const fs::path temporary_file = fmt::format("{}.{}.part", target.string(), gettid());
  if (!write_stream(temporary_file, content, std::ios::trunc) ||
      rename(temporary_file.c_str(), target.c_str()) != 0) {
    const std::string cause = describe_errno();
    unlink(temporary_file.c_str());
    throw_write_error(file, cause);
  }
}

void update_file(const fs::path& file, std::string_view content) {
  if (!fs::exists(file) || read_file(file) != content) {
    write_file(file, content);
  }
}

void append_file(const fs::path& file, std::string_view content) {
  if (!write_stream(file, content, std::ios::app)) {
    throw_write_error(file, describe_errno());
  }
}

void make_directory(const fs::path& directory) {
  std::error_code error;
  fs::create_directories(directory, error);
  if (error) {
    throw_write_error(directory, error.message());
  }
}

std::string format_display_path(const fs::path& path) {
  const std::string relative = fs::proximate(path).string();
  return relative.starts_with("..") ? fs::weakly_canonical(fs::absolute(path)).string() : relative;
}

std::vector<fs::path> list_directory(const fs::path& directory) {
  std::error_code ignored;
  std::vector<fs::path> paths(fs::directory_iterator(directory, ignored), fs::directory_iterator());
  std::ranges::sort(paths);
  return paths;
}

std::vector<fs::path> list_files_recursively(const fs::path& directory) {
  std::error_code ignored;
  std::vector<fs::path> paths;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(directory, ignored)) {
    if (!entry.is_directory()) {
      paths.push_back(entry.path());
    }
  }
  std::ranges::sort(paths);
  return paths;
}

}  // namespace serbench
