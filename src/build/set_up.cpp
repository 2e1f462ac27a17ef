#include "build/set_up.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <cstdlib>
#include <functional>
#include <future>
#include <mutex>
#include <ranges>

#include "platform/process.hpp"
#include "support/launcher.hpp"
#include "support/paths.hpp"

namespace serbench {
namespace {

using SetUpError = std::optional<std::string>;

std::vector<fs::path> list_library_prefixes() {
  std::vector<fs::path> prefixes{paths::tools() / "conda", paths::tools() / "debian/usr"};
  if (const char* listed = std::getenv("CMAKE_PREFIX_PATH")) {
    std::vector<std::string> names;
    boost::split(names, std::string(listed), boost::is_any_of(":"));
    std::erase(names, "");
    prefixes.append_range(names);
  }
  prefixes.append_range(std::vector<std::string>{"/usr/local", "/usr"});
  return prefixes;
}

bool is_pending(const std::string& environment) {
  return !environment.empty() && !(fs::exists(paths::tools() / (environment + ".done")) &&
                                   fs::exists(paths::tools() / environment));
}

// Many runners share a toolchain, and one failure to fetch it is enough.
SetUpError run_once(const std::string& key, const std::function<SetUpError()>& attempt) {
  static std::mutex mutex;
  static std::map<std::string, std::shared_future<SetUpError>> attempts;
  std::unique_lock lock(mutex);
  const std::shared_future<SetUpError> outcome =
      attempts.try_emplace(key, std::async(std::launch::deferred, attempt)).first->second;
  lock.unlock();
  return outcome.get();
}

// Runs a script of scripts/setup, and logs its output if it fails.
SetUpError run_set_up_script(const std::string& environment, const std::string& title,
                             std::vector<std::string> arguments) {
  arguments.front() = paths::root() / "scripts/setup" / arguments.front();
  return run_once("environment " + environment, [=]() -> SetUpError {
    if (is_pending(environment)) {
      fmt::println(stderr, "Setting up {} (once)", title);
    }
    const ProcessResult result = run_command({.arguments = arguments});
    if (result.ok) {
      // Such as a package that could not be fetched, which costs only its rows.
      for (const auto line : std::views::split(result.output, '\n')) {
        if (const std::string_view text(line);
            text.starts_with("serbench: ") && !text.starts_with("serbench: setting up")) {
          fmt::println(stderr, "{}", text);
        }
      }
      return {};
    }
    const fs::path log = get_set_up_log(environment);
    write_file(log, result.output);
    return fmt::format("{} could not be set up (see {})", title, log.string());
  });
}

SetUpError fetch(const std::string& name) {
  return run_set_up_script(name, "environments/" + name, {"on-demand.sh", name});
}

SetUpError fetch_cpp_toolchain() {
  // A checkout's launcher has set it up, to build the core.
  return is_installed() ? run_set_up_script("conda", "the C++ toolchain", {"cpp-toolchain.sh"})
                        : SetUpError();
}

SetUpError set_up_toolchain(const Language& language) {
  if (language.toolchain.empty()) {
    return fetch_cpp_toolchain();
  }
  if (SetUpError error = fetch(language.toolchain)) {
    return error;
  }
  return run_once("toolchain " + language.id, [language]() -> SetUpError {
    return get_toolchain_version(language) ? SetUpError() : describe_broken_toolchain(language);
  });
}

}  // namespace

SetUpError fetch_environment(const std::string& name) {
  return fetch_cpp_toolchain().or_else([&] { return fetch(name); });
}

fs::path get_set_up_log(const std::string& environment) {
  return paths::cache() / (environment + "-set-up.log");
}

std::optional<fs::path> find_library(const Runner& runner) {
  if (runner.source) {
    return runner.source;
  }
  if (!runner.environment.empty()) {
    return paths::tools() / runner.environment;
  }
  if (runner.needed_header.empty()) {
    return runner.language->prefix();
  }
  for (const fs::path& prefix : list_library_prefixes()) {
    if (fs::exists(prefix / "include" / runner.needed_header)) {
      return prefix;
    }
  }
  return {};
}

std::optional<std::string> find_missing_library(const Runner& runner) {
  // An install fetches the C++ libraries with the compiler, when a runner is first built.
  if (find_library(runner) || (is_installed() && is_pending("conda"))) {
    return {};
  }
  return fmt::format("<{}> was not found: {}", runner.needed_header, runner.remedy);
}

bool awaits_set_up(const Language& language) { return is_pending(language.toolchain); }

bool awaits_set_up(const Runner& runner) {
  return awaits_set_up(*runner.language) || is_pending(runner.environment);
}

std::optional<std::string> get_toolchain_version(const Language& language) {
  Command command{.arguments = language.version};
  command.arguments.front() = (language.prefix() / command.arguments.front()).string();
  const ProcessResult version = run_command(command);
  if (!version.ok) {
    return {};
  }
  return version.output.substr(0, version.output.find('\n'));
}

std::string describe_broken_toolchain(const Language& language) {
  return fmt::format("its toolchain does not run; delete {} and it will be set up again",
                     language.prefix().string());
}

std::optional<std::string> set_up(const Runner& runner, bool may_fetch) {
  if (SetUpError error = set_up_toolchain(*runner.language)) {
    return error;
  }
  if (runner.environment.empty()) {
    return find_missing_library(runner);
  }
  if (!may_fetch && is_pending(runner.environment)) {
    return "its library is fetched only once --format or --serializer names it";
  }
  return fetch(runner.environment);
}

}  // namespace serbench
