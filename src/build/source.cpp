#include "build/source.hpp"

#include <fmt/format.h>

#include "platform/cpu.hpp"
#include "platform/process.hpp"
#include "platform/resource_limits.hpp"
#include "support/hash.hpp"
#include "support/paths.hpp"

namespace serbench {
namespace {

// With the rows' own compiler and flags, but in the library's own language standard.
std::vector<std::vector<std::string>> cmake_commands(const Runner& runner,
                                                     const fs::path& directory) {
  const Language& language = *runner.language;
  const fs::path programs = paths::tools() / "conda/bin";
  const std::string flags = language.flags.starts_with("-std=")
                                ? language.flags.substr(language.flags.find(' ') + 1)
                                : language.flags;
  const std::string build = directory / "build";
  std::vector<std::string> configure{"cmake",        "-G", "Ninja", "-S",
                                     *runner.source, "-B", build,   "-DBUILD_TESTING=OFF"};
  for (const auto& [name, value] :
       Variables{{"BUILD_TYPE", "Release"},
                 {"INSTALL_PREFIX", directory / "prefix"},
                 {"INSTALL_LIBDIR", "lib"},
                 {"PREFIX_PATH", paths::tools() / "conda"},
                 {"POLICY_VERSION_MINIMUM", "3.5"},
                 {"POSITION_INDEPENDENT_CODE", "ON"},
                 {"C_COMPILER", programs / "x86_64-conda-linux-gnu-gcc"},
                 {"CXX_COMPILER", programs / language.compiler},
                 {"C_COMPILER_LAUNCHER", "ccache"},
                 {"CXX_COMPILER_LAUNCHER", "ccache"},
                 {"C_FLAGS_RELEASE", flags},
                 {"CXX_FLAGS_RELEASE", flags}}) {
    configure.push_back(fmt::format("-DCMAKE_{}={}", name, value));
  }
  configure.append_range(runner.cmake_options);
  return {configure,
          {"cmake", "--build", build, "--parallel", std::to_string(get_build_job_count())},
          {"cmake", "--install", build}};
}

std::string fingerprint_below(const fs::path& directory) {
  std::string all;
  for (const fs::path& file : list_files_recursively(directory)) {
    all += fingerprint(read_file(file));
  }
  return fingerprint(all);
}

}  // namespace

std::expected<BuiltSource, std::string> build_source(const Runner& runner) {
  const fs::path checkout = runner.source.value_or("");
  const auto has_header = [&](const fs::path& prefix) {
    return fs::exists(prefix / "include" / runner.needed_header);
  };
  const bool headers_suffice = runner.build.at("link").get<std::string>().empty();
  const bool has_cmake = fs::exists(checkout / "CMakeLists.txt");
  if (has_header(checkout) && (headers_suffice || (!has_cmake && fs::exists(checkout / "lib")))) {
    return BuiltSource{.prefix = checkout,
                       .headers = checkout / "include",
                       .fingerprint = fingerprint_below(checkout / "lib")};
  }
  if (!has_cmake) {
    return std::unexpected(fmt::format(
        "{} has no CMakeLists.txt, and is no prefix with include/{}{}; install the library into "
        "a directory, and give that",
        checkout.string(), runner.needed_header, headers_suffice ? "" : " and lib/"));
  }
  const std::string key = fingerprint(checkout.string() + get_cpu_key() + runner.language->flags);
  const fs::path directory = paths::cache() / "sources" / (runner.name + "-" + key.substr(0, 8));
  make_directory(directory);
  const FileLock lock(directory / "lock", FileLock::Mode::kExclusive);
  Variables environment;
  for (const std::vector<std::string>& command : cmake_commands(runner, directory)) {
    const ProcessResult finished = run_command({.arguments = command, .environment = environment});
    if (command.at(1) == "--build" && !finished.output.contains("no work to do")) {
      // Otherwise the install skips a file that was rebuilt within a second of its previous build.
      environment["CMAKE_INSTALL_ALWAYS"] = "1";
    }
    if (!finished.ok) {
      write_file(directory / "build.log", finished.output);
      return std::unexpected(fmt::format("{} could not be built (see {})", checkout.string(),
                                         (directory / "build.log").string()));
    }
  }
  const fs::path with_header = has_header(directory / "prefix") ? directory / "prefix" : checkout;
  if (!has_header(with_header)) {
    return std::unexpected(
        fmt::format("{} does not install <{}>", checkout.string(), runner.needed_header));
  }
  return BuiltSource{.prefix = directory / "prefix",
                     .headers = with_header / "include",
                     .fingerprint = fingerprint_below(directory / "prefix/lib")};
}

}  // namespace serbench
