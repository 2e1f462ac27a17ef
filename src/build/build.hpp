// Builds runners, each in a cache directory of its own.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "build/set_up.hpp"
#include "build/source.hpp"
#include "catalog/manifest.hpp"
#include "model/failure.hpp"

namespace serbench {

// The name by which a runner knows a value that has no data type.
inline constexpr std::string_view kUntypedRoot = "*";

// One runner, compiled for the types of one data set, or for untyped values if there are none.
struct Build {
  const Runner* runner = nullptr;
  std::vector<const DataType*> types;
  // Whether the runner's own environment may be fetched for it.
  bool may_set_up = false;
  // Whether the command times or audits the stream routes of one of the runner's rows.
  bool with_streams = false;
  // The types have a user's field names, which a stored `failure` must not quote.
  bool private_names = false;
  // Describes the .proto files that the untyped build of a `compiles_proto` runner compiles.
  const Json* case_schemas = nullptr;

  // Set by build_all.
  std::optional<BuiltSource> source;
  fs::path directory;
  std::string fingerprint;
  // Equal for builds that differ only in their types or stream routes. Empty unless the language
  // compiles on demand.
  std::string source_fingerprint;
  // Why there is no program, with what to do about it.
  std::optional<Diagnostic> failure;
};

// Whether it has been built before. It may be out of date.
bool was_built(const Build& build);

// In parallel, and only what has changed.
void build_all(std::span<Build* const> builds);

// Makes `name` a symbolic link to `target`, unless it is one already.
void link_directory(const fs::path& name, const fs::path& target);

// Taken shared to build or check and exclusive to time, by every serbench on the machine.
FileLock lock_machine(FileLock::Mode mode);

}  // namespace serbench
