#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace serbench {

namespace fs = std::filesystem;

std::string read_file(const fs::path& file);

// Replaces the file atomically, and creates its directory if necessary.
void write_file(const fs::path& file, std::string_view content);

// Writes only if the content differs, so that nothing that depends on the file is rebuilt.
void update_file(const fs::path& file, std::string_view content);

void append_file(const fs::path& file, std::string_view content);

void make_directory(const fs::path& directory);

// For messages: a relative path below the working directory, and an absolute one elsewhere.
std::string format_display_path(const fs::path& path);

// The directory's entries, sorted by name; empty if it does not exist.
std::vector<fs::path> list_directory(const fs::path& directory);

// Every file at any depth, sorted by name; empty if the directory does not exist.
std::vector<fs::path> list_files_recursively(const fs::path& directory);

// Held from construction to destruction, across processes.
class FileLock {
 public:
  enum class Mode : std::uint8_t { kShared, kExclusive };

  // Prints `waiting` to standard error if another process holds the lock.
  FileLock(const fs::path& file, Mode mode, std::string_view waiting = {});
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  int descriptor_;
};

}  // namespace serbench
