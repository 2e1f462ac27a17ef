#include "build/source_fingerprint.hpp"

#include <ranges>
#include <set>

#include "platform/process.hpp"
#include "support/hash.hpp"

namespace serbench {

std::string compute_source_fingerprint(const Build& build) {
  const Runner& runner = *build.runner;
  std::set<fs::path> files;
  for (const fs::path& directory : runner.language->directories) {
    files.insert_range(list_directory(directory));
  }
  files.insert_range(list_directory(runner.directory));
  // Under each object file, this lists its inputs, indented.
  const std::string dependencies =
      run_command({.arguments = {"ninja", "-t", "deps"}, .directory = build.directory}).output;
  constexpr std::string_view kIndent = "    ";
  for (const auto characters : std::views::split(dependencies, '\n')) {
    const std::string_view line(characters);
    if (!line.starts_with(kIndent)) {
      continue;
    }
    // The build directory reaches everything that is not generated through a symbolic link.
    const fs::path file = line.substr(kIndent.size());
    const fs::path first_component = *file.begin();
    // The SDK's headers count whether or not the types need them.
    if (first_component != "sdk" && (file.is_absolute() || first_component == ".." ||
                                     fs::is_symlink(build.directory / first_component))) {
      files.insert(build.directory / file);
    }
  }
  files.insert_range(list_files_recursively(build.directory / "sdk/include"));
  files.insert_range(list_files_recursively(build.directory / "sdk/src"));
  // A set of contents, so that the result does not depend on where the files are.
  std::set<std::string> fingerprints;
  for (const fs::path& file : files) {
    if (fs::is_regular_file(file)) {
      fingerprints.insert(fingerprint(read_file(file)));
    }
  }
  return fingerprint(std::ranges::to<std::string>(std::views::join(fingerprints)));
}

}  // namespace serbench
