// Runners and their rows, as their manifests describe them before anything is built.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "catalog/language.hpp"
#include "catalog/standards.hpp"
#include "model/schema.hpp"
#include "support/json.hpp"

namespace serbench {

struct Runner;

// Where a row's writer puts its output. A directory is sent as the wire encoding of a map from each
// file's name to its bytes.
enum class Storage : std::uint8_t { kMemory, kFile, kDirectory };

struct RowSpec {
  std::string name;
  std::string standard;
  // Rows with the same encoding can read each other's bytes. It defaults to `standard`.
  std::string encoding;
  bool baseline = false;
  // Whether it can also read and write values with no data type.
  bool untyped = false;
  // Where a standard's versions are different encodings, those that the row implements.
  std::vector<std::string> versions;
  // Empty if the manifest has none. Config::get_data_sets gives the effective list.
  std::vector<std::string> data_sets;
  // Whether `--io opt-in` times its stream API, unless --config overrides that.
  bool stream_opt_in = false;
  // Among the rows of its standard and language, the lowest rank is the first choice as a reference
  // decoder. Rows with no rank come last.
  std::optional<int> reference_rank;
  Gaps gaps;
  Storage storage = Storage::kMemory;
  const Runner* runner = nullptr;

  std::string qualified_name() const;
  // Why the format cannot hold the type, if it cannot.
  std::optional<std::string> find_unsupported_reason(const DataType& type) const;
  // Describes each fallback encoding that the row needs for the type.
  std::vector<std::string> list_fallback_encodings(const Type& type) const;
};

// The estimated time that one CPU takes to build a runner.
struct BuildSeconds {
  double fixed = 4;
  double per_type = 0.5;
  double per_field = 0.05;
};

struct Runner {
  std::string name;
  fs::path directory;
  const Language* language = nullptr;
  std::string library;
  std::string url;
  // The library is installed as a binary, built with its packager's flags.
  bool prebuilt = false;
  bool built_in = false;
  // Its rows' library scope does the same work on untyped values as on a type's.
  bool dom = false;
  // Whether a row has a stream API. A runner that is not built in is assumed to have one.
  bool has_streams = false;
  // Runners with a higher priority are built first, for the provisional table. 0 is the lowest.
  int priority = 0;
  // Each type gets a build of its own, because one for a whole data set would take too long.
  bool build_per_type = false;
  BuildSeconds build_seconds;
  // A header whose presence shows that the library is installed, and the advice if it is missing.
  std::string needed_header;
  std::string remedy;
  // The name under environments/ of what is set up when the runner is first built, if anything.
  std::string environment;
  // A checkout that replaces the packaged library, and the CMake options that build it.
  std::optional<fs::path> source;
  std::vector<std::string> cmake_options;
  // Its build compiles the .proto files in protos.txt, and case values are binary messages.
  bool compiles_proto = false;
  // Files to render from the templates in schemas/.
  std::vector<std::string> schemas;
  // `flags`, `link`, `generate` and the keys of `with`, for the language's build template.
  Json build;
  std::vector<RowSpec> rows;
};

inline constexpr std::string_view kManifest = "runner.yaml";

// Fills `runner` from the manifest in `directory`; its rows point back at it. Throws InputError if
// the manifest is invalid, or repeats the name of one of `existing_rows` in the same language.
void read_manifest(const fs::path& directory, const std::map<std::string, Language>& languages,
                   std::vector<const RowSpec*> existing_rows, Runner& runner);

}  // namespace serbench
