// Resolves the paths of --data to files, and names them.
#pragma once

#include <string>
#include <vector>

#include "support/files.hpp"

namespace serbench::input {

struct InputFiles {
  std::vector<fs::path> files;
  // Files in a directory whose path below it has a component that starts with "." or "_".
  std::size_t hidden_count = 0;
};

// Replaces each directory with the files at any depth below it, in name order.
InputFiles list_input_files(const std::vector<fs::path>& paths);

// For messages, as in "orders.csv", "<stdin>" or "a.csv and 2 more".
std::string get_input_label(const std::vector<fs::path>& paths);

// The same without directories, for a report.
std::string get_short_input_label(const std::vector<fs::path>& paths);

// An identifier from the leading words that the file names share.
std::string make_type_name(const std::vector<fs::path>& paths);

// False for standard input and pipes, which only one process can read, once.
bool is_rereadable(const fs::path& path);

}  // namespace serbench::input
