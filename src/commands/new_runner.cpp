#include "build/templates/render.hpp"
#include "commands/commands.hpp"
#include "support/error.hpp"
#include "support/launcher.hpp"
#include "support/paths.hpp"

namespace serbench::cli {

int new_runner_command(const fs::path& directory) {
  const std::string name =
      (fs::weakly_canonical(fs::absolute(directory)) / "").parent_path().filename();
  if (name.empty() || name.contains(',') || has_control_character(name)) {
    throw InputError("DIR: expected a name without commas or control characters, got {:?}", name);
  }
  const Catalog catalog;
  for (const RowSpec* row : catalog.rows()) {
    if (to_lower(row->qualified_name()) == to_lower(name)) {
      throw InputError("DIR: a row named '{}' already exists; choose another directory name", name);
    }
  }
  if (fs::exists(directory) && (!fs::is_directory(directory) || !fs::is_empty(directory))) {
    throw InputError("DIR: {} already exists, and is not an empty directory", directory.string());
  }
  for (const fs::path& file : list_directory(paths::root() / "sdk/starter")) {
    write_file(directory / file.stem(), render(file, {{"name", name}}));
  }
  write_file(directory / "codec.hpp",
             read_file(paths::root() / "runners/cpp/custom-binary/codec.hpp"));
  print(fmt::format(
      "Created the runner {0:?}. Put your library's calls in its adapter.cpp, and rank it with\n"
      "  {1} run --runner {2:?}\n",
      name, launcher_name(), directory.string()));
  return kExitDone;
}

}  // namespace serbench::cli
