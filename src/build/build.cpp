#include "build/build.hpp"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <cstdlib>
#include <ranges>

#include "build/build_cost.hpp"
#include "build/cache_permissions.hpp"
#include "build/source_fingerprint.hpp"
#include "build/templates/avro_schema.hpp"
#include "build/templates/context.hpp"
#include "build/templates/proto_context.hpp"
#include "build/templates/render.hpp"
#include "build/templates/spelling.hpp"
#include "platform/cpu.hpp"
#include "platform/parallel.hpp"
#include "platform/process.hpp"
#include "platform/resource_limits.hpp"
#include "support/error.hpp"
#include "support/hash.hpp"
#include "support/paths.hpp"

namespace serbench {
namespace {

constexpr std::string_view kBuiltMark = "built.mark";
constexpr std::string_view kNoWork = "no work to do";

// False wherever it would make no difference, so that `run` and `audit` share those builds.
bool needs_stream_routes(const Build& build) {
  const Runner& runner = *build.runner;
  return build.with_streams && runner.language->compile_on_demand &&
         (runner.has_streams || !runner.built_in);
}

// Returns null if the build compiles the generated schema.proto.
Json get_proto_description(const Build& build) {
  if (build.types.empty()) {
    return build.case_schemas == nullptr ? Json() : *build.case_schemas;
  }
  const std::optional<ProtoSchema>& schema = build.types.front()->proto;
  return schema ? Json::parse(schema->description) : Json();
}

Json make_context(const Build& build) {
  Json context = template_context(build.types);
  if (build.runner->compiles_proto) {
    add_proto_context(context, get_proto_description(build));
  }
  return context;
}

// Types that differ only in how values are generated share a build.
fs::path get_build_directory(const Build& build, const Json& context) {
  const Runner& runner = *build.runner;
  const std::string data_set = build.types.empty() ? "untyped" : build.types.front()->data_set;
  const std::string source =
      runner.source.value_or("").string() +
      (build.source ? build.source->headers.string() + build.source->fingerprint : "");
  const std::string key =
      fingerprint(runner.directory.string() + get_cpu_key() + runner.language->flags + source +
                  dump(context) + (needs_stream_routes(build) ? "streams" : ""));
  return paths::cache() / "runners" / runner.language->id /
         fmt::format("{}-{}-{}", runner.name, data_set, key.substr(0, 8));
}

// By output file name. A runner's own template overrides its language's.
std::map<fs::path, fs::path> list_templates(const Runner& runner) {
  std::map<fs::path, fs::path> templates;
  for (const std::string& name : runner.schemas) {
    templates[name] = paths::root() / "schemas" / (name + ".j2");
  }
  std::vector<fs::path> directories = runner.language->directories;
  directories.push_back(runner.directory);
  for (const fs::path& directory : directories) {
    for (const fs::path& file : list_directory(directory)) {
      if (file.extension() == ".j2") {
        templates[file.stem()] = file;
      }
    }
  }
  return templates;
}

// Commands reach their sources through links, so they are the same wherever the checkout is, and
// the compiler cache serves them by content.
void write_build_files(const Build& build, Json context) {
  const Runner& runner = *build.runner;
  const Language& language = *runner.language;
  link_directory(build.directory / "sdk", paths::root() / "sdk");
  link_directory(build.directory / "source", runner.directory);
  const fs::path shared = paths::tools() / "shared" / (language.id + "-" + get_cpu_key());
  make_directory(shared);
  link_directory(build.directory / "language", language.directories.back());
  link_directory(build.directory / "tools", language.prefix());
  link_directory(
      build.directory / "library",
      build.source ? build.source->prefix : find_library(runner).value_or(language.prefix()));
  link_directory(build.directory / "shared", shared);
  if (build.source) {
    link_directory(build.directory / "headers", build.source->headers);
  }
  if (!language.spelling.empty()) {
    add_spellings(context, language.spelling);
  }
  context.update({{"untyped", build.types.empty()},
                  {"with_streams", needs_stream_routes(build)},
                  {"runner", runner.name},
                  {"from_source", build.source.has_value()},
                  {"rows", std::ranges::to<std::vector<std::string>>(
                               runner.rows | std::views::transform(&RowSpec::name))},
                  {"avro", avro_schema(context)},
                  {"build", runner.build},
                  {"compiler", language.compiler},
                  {"flags", language.flags}});
  for (const DataType* type : build.types) {
    for (const auto& [name, text] : type->proto.value_or(ProtoSchema()).files) {
      update_file(build.directory / "own" / name, text);
    }
  }
  if (runner.compiles_proto) {
    for (const auto& [name, text] : make_proto_inputs(context, get_proto_description(build))) {
      update_file(build.directory / name, text);
    }
  }
  for (const auto& [name, file] : list_templates(runner)) {
    update_file(build.directory / name, render(file, context));
  }
}

std::string find_first_error(const std::string& log) {
  std::vector<std::string> lines;
  boost::split(lines, log, boost::is_any_of("\n"));
  std::erase(lines, "");
  const auto found = std::ranges::find_if(lines, [](const std::string& line) {
    return line.contains("error:") || line.contains("error[") || line.contains("not found");
  });
  constexpr std::size_t kMaxLength = 200;
  return (found == lines.end() ? log : *found).substr(0, kMaxLength);
}

// Sources and libraries that are loaded at run time count as much as what was compiled.
// `program_hashes` stands for the latter.
std::string hash_with_environment(const Build& build, const std::string& program_hashes) {
  const Language& language = *build.runner->language;
  std::string all = language.flags + dump(language.environment) +
                    (build.source ? build.source->fingerprint : "") + program_hashes;
  for (const std::string& environment : {language.toolchain, build.runner->environment}) {
    const fs::path file = paths::tools() / (environment + ".done");
    all += !environment.empty() && fs::exists(file) ? fingerprint(read_file(file)) : "";
  }
  return fingerprint(all);
}

std::string compute_fingerprint(const Build& build) {
  std::string program_hashes;
  for (const std::string& name : build.runner->language->built) {
    const fs::path path = build.directory / name;
    for (const fs::path& file :
         fs::is_directory(path) ? list_files_recursively(path) : std::vector{path}) {
      program_hashes += fs::exists(file) ? fingerprint(read_file(file)) : "";
    }
  }
  return hash_with_environment(build, program_hashes);
}

Command make_ninja_command(const Build& build, std::size_t jobs) {
  const char* path = std::getenv("PATH");
  const fs::path programs = build.runner->language->prefix() / "bin";
  return {.arguments = {"ninja", "-j", std::to_string(jobs)},
          .directory = build.directory,
          .environment = {{"PATH", programs.string() + ":" + (path == nullptr ? "" : path)}}};
}

// Ninja trusts any file that is new enough. So a program that has changed without it, or a build
// that worked and now fails, may be a damaged cache, and is rebuilt from scratch. Sets the
// fingerprint.
ProcessResult run_ninja(Build& build, std::size_t jobs) {
  const auto make = [&] {
    ProcessResult ninja = run_command(make_ninja_command(build, jobs));
    build.fingerprint = ninja.ok ? compute_fingerprint(build) : "";
    return ninja;
  };
  ProcessResult ninja = make();
  const fs::path mark = build.directory / kBuiltMark;
  const std::string stored_fingerprint = fs::exists(mark) ? read_file(mark) : "";
  if (stored_fingerprint.empty() || stored_fingerprint == build.fingerprint ||
      (ninja.ok && !ninja.output.contains(kNoWork))) {
    return ninja;
  }
  fs::remove(mark);
  run_command({.arguments = {"ninja", "-t", "clean"}, .directory = build.directory});
  return make();
}

// The output of a generator or a compiler may quote a user's field names.
Diagnostic describe_build_failure(const Build& build, std::string output) {
  if (build.private_names && !build.types.empty()) {
    return {fmt::format("the build failed in {}", build.directory.string()), std::move(output)};
  }
  return output;
}

// Sets `build.directory`, and writes its links and generated files or sets `build.failure`. Returns
// the directory's lock.
std::unique_ptr<FileLock> prepare_directory(Build& build) {
  Json context = make_context(build);
  build.directory = get_build_directory(build, context);
  make_directory(build.directory);
  auto lock = std::make_unique<FileLock>(build.directory / "lock", FileLock::Mode::kExclusive);
  try {
    write_build_files(build, std::move(context));
  } catch (const InputError& error) {
    build.failure = describe_build_failure(build, error.what());
  }
  return lock;
}

void build_runner(Build& build, std::size_t jobs) {
  build.failure = set_up(*build.runner, build.may_set_up);
  if (build.failure) {
    return;
  }
  if (build.runner->source) {
    const auto source = build_source(*build.runner);
    if (!source) {
      build.failure = source.error();
      return;
    }
    build.source = *source;
  }
  const auto lock = prepare_directory(build);
  if (build.failure) {
    return;
  }
  const ProcessResult ninja = run_ninja(build, jobs);
  const fs::path log = build.directory / "build.log";
  if (!ninja.output.contains(kNoWork)) {
    write_file(log, ninja.output);
  }
  if (!ninja.ok) {
    build.failure = describe_build_failure(
        build,
        fmt::format("the build failed: {} (see {})", find_first_error(ninja.output), log.string()));
    return;
  }
  if (build.runner->language->compile_on_demand) {
    const fs::path stored = build.directory / "sources.hash";
    if (!ninja.output.contains(kNoWork) || !fs::exists(stored)) {
      write_file(stored, compute_source_fingerprint(build));
    }
    build.source_fingerprint = hash_with_environment(build, read_file(stored));
  }
  update_file(build.directory / kBuiltMark, build.fingerprint);
}

// Compiles the objects that every C and C++ runner links, once and on all cores. The runners then
// find them in the compiler cache; started together, each would miss it and compile them itself.
void build_common_objects(std::span<Build* const> builds) {
  std::vector<const Build*> pending;
  for (const Build* build : builds) {
    const Runner& runner = *build->runner;
    if (runner.language->compile_on_demand && !runner.source && !awaits_set_up(runner) &&
        !was_built(*build)) {
      pending.push_back(build);
    }
  }
  if (pending.size() < 2) {
    return;
  }
  Build build =
      **std::ranges::max_element(pending, {}, [](const Build* each) { return each->types.size(); });
  const auto lock = prepare_directory(build);
  // The runner's own build fails in the same way, and reports it.
  if (build.failure) {
    return;
  }
  Command ninja = make_ninja_command(build, get_build_job_count());
  ninja.arguments.emplace_back("common_objects");
  run_command(ninja);
}

}  // namespace

bool was_built(const Build& build) {
  return fs::exists(get_build_directory(build, make_context(build)) / kBuiltMark);
}

void build_all(std::span<Build* const> builds) {
  make_caches_private();
  const FileLock lock = lock_machine(FileLock::Mode::kShared);
  build_common_objects(builds);
  std::vector<double> seconds;
  seconds.reserve(builds.size());
  for (const Build* build : builds) {
    seconds.push_back(estimate_build_seconds(*build));
  }
  const std::size_t jobs = std::max(1UZ, get_build_job_count() / std::max(1UZ, builds.size()));
  run_in_parallel("Building runners", seconds, get_build_job_count(),
                  [&](std::size_t index) { build_runner(*builds[index], jobs); });
}

void link_directory(const fs::path& name, const fs::path& target) {
  std::error_code ignored;
  if (fs::read_symlink(name, ignored) != target) {
    fs::remove(name);
    fs::create_directory_symlink(target, name);
  }
}

FileLock lock_machine(FileLock::Mode mode) {
  return {fs::temp_directory_path() / "serbench.lock", mode,
          "Waiting for another serbench on this machine, so that neither disturbs the other"};
}

}  // namespace serbench
