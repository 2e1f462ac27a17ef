// runners/<id>/language.yaml: how every runner of a language is built and started.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/row_name.hpp"
#include "support/files.hpp"
#include "support/names.hpp"

namespace serbench {

using Variables = std::map<std::string, std::string>;

struct Language {
  std::string id;
  // The directory of the language that `like` names, if any, followed by its own.
  std::vector<fs::path> directories;
  // The toolchain's directory under environments/. Empty for the core's own toolchain.
  std::string toolchain;
  // The command that prints the toolchain's version, relative to `prefix()`.
  std::vector<std::string> version;
  std::string compiler;
  std::string flags;
  Variables environment;
  // Environment variables that make a runner overwrite freed memory. Absent for a language with a
  // tracing garbage collector, where dead objects stay in memory.
  std::optional<Variables> scrubbed;
  // Starts a runner in its build directory. The row's name is appended.
  std::vector<std::string> command;
  // Starts the build that counts allocations. Empty if the language has none.
  std::vector<std::string> counting_command;
  // The files and directories in the build directory that make up the program.
  std::vector<std::string> built;
  // The extensions of its source files.
  std::vector<std::string> sources;
  // The runtime reserves far more address space than it uses, so its own flags limit its memory.
  bool address_space = false;
  // Decoded values do not distinguish 3 from 3.0.
  bool one_number_type = false;
  // Its builds hold only the selected types, and stream routes only if the command uses them.
  bool compile_on_demand = false;
  // The patterns with which its templates write type names.
  std::map<std::string, std::string> spelling;

  // The directory of its toolchain, whether or not that is installed yet.
  fs::path prefix() const;
};

inline constexpr std::string_view kLanguageFile = "language.yaml";

// Returns the languages under runners/, by id.
std::map<std::string, Language> read_languages();

}  // namespace serbench
