#include "commands/arguments.hpp"

#include <fmt/ranges.h>

#include "pipeline/stored_options.hpp"
#include "support/error.hpp"

namespace serbench::cli {
namespace {

template <class T>
CLI::Option* add_list(CLI::App& command, const char* name, T& values, const char* help) {
  return command.add_option(name, values, help)->delimiter(',')->allow_extra_args(false);
}

// Replaces a language's usual short name with its id.
std::string normalize_language(const std::string& name) {
  static const std::map<std::string, std::string> ids{
      {"c++", "cpp"},   {"py", "python"}, {"js", "javascript"}, {"node", "javascript"},
      {"golang", "go"}, {"rs", "rust"},   {"kt", "kotlin"}};
  const auto id = ids.find(to_lower(name));
  return id == ids.end() ? name : id->second;
}

void add_config(CLI::App& command, Arguments& arguments) {
  command.add_option("--config", arguments.config_file, "Override the default settings")
      ->type_name("FILE");
}

// The options that say how to read a data file.
std::vector<CLI::Option*> add_reading_options(CLI::App& command, DataOptions& source) {
  CLI::Option* records = command.add_option("--records", source.records,
                                            "Use the members of this list or map as the instances");
  // Bound to a vector, CLI11 would parse a path such as [0] as a list of values.
  CLI::Option* exclude =
      command.add_option("--exclude", "Remove this path from every instance")
          ->each([&source](const std::string& path) { source.exclude.push_back(path); })
          ->take_all();
  CLI::Option* header = command.add_flag_callback(
      "--header", [&source] { source.has_header = true; }, "A table's first row has column names");
  CLI::Option* no_header = command.add_flag_callback(
      "--no-header", [&source] { source.has_header = false; }, "A table's first row is a record");
  CLI::Option* encoding = command.add_option("--encoding", source.encoding,
                                             "Text encoding, such as cp1252 (default: UTF-8)");
  return {records->type_name("PATH"), exclude->type_name("PATH"), header,
          no_header->excludes(header), encoding->type_name("NAME")};
}

void add_user_data_options(CLI::App& command, Arguments& arguments) {
  UserDataOptions& user_data = arguments.user_data;
  CLI::Option* data = command
                          .add_option("--data", arguments.data_files,
                                      "Benchmark this file or directory; - reads stdin")
                          ->type_name("FILE")
                          ->excludes("--data-set", "--set")
                          ->group("Your own data");
  std::vector<CLI::Option*> options = add_reading_options(command, user_data.source);
  options.append_range(std::array{
      add_list(command, "--columns", user_data.columns,
               "Also time reading only these columns of a table"),
      command
          .add_option("--save-type", arguments.save_type, "Write the inferred type to this file")
          ->type_name("FILE"),
      command.add_flag("--replay", user_data.replay,
                       "Time only the file's instances, without variants"),
      command.add_option("--max-fields", user_data.max_fields,
                         "Field limit for generating code (default: 1000)"),
      command.add_flag("--keep-names", user_data.keep_names,
                       "Store field names in the run directory"),
      command.add_flag("--keep-values", user_data.keep_values,
                       "Also store values in failure messages"),
  });
  for (CLI::Option* option : options) {
    option->needs(data)->group(data->get_group());
  }
  // Accepted and hidden: `result` is its only value, and the default.
  command.add_option("--typed")
      ->check(CLI::IsMember({"all"}, CLI::ignore_case))
      ->needs(data)
      ->group("");
}

void add_schema_options(CLI::App& command, ProtoOptions& schema) {
  CLI::Option* file =
      command.add_option("--schema", schema.file, "Benchmark a message of this .proto file")
          ->type_name("FILE")
          ->check(CLI::ExistingFile.description(""))
          ->excludes("--data-set", "--type", "--set");
  command.add_option("--message", schema.message, "The message to use, if --schema has several")
      ->type_name("NAME")
      ->needs(file);
  command.add_option("--proto-path", schema.import_directories, "Search here for imports")
      ->type_name("DIR")
      ->allow_extra_args(false)
      ->needs(file);
}

void add_measuring_options(CLI::App& command, Arguments& arguments) {
  command.add_option("--mode", arguments.run_spec.mode,
                     "Sampling preset: smoke, all-single (default), full or research");
  add_row_filters(command, arguments);
  add_data_options(command, arguments);
  command.add_option("--io", arguments.io, "Which stream APIs to time (default: bytes, for none)")
      ->transform(CLI::IsMember({"bytes", "opt-in", "all"}, CLI::ignore_case));
  command.add_option("--out", arguments.out, "The run directory (default: logs/<time>)")
      ->type_name("DIR");
}

}  // namespace

RunSpec Arguments::to_run_spec() const {
  RunSpec result = run_spec;
  result.runner_directories.assign(runner_directories.begin(), runner_directories.end());
  result.config_file = config_file;
  if (!schema.file.empty()) {
    result.schema = schema;
  }
  for (const IoMode mode : {IoMode::kOptIn, IoMode::kAll}) {
    if (io == get_io_mode_name(mode)) {
      result.io = mode;
    }
  }
  result.shard = shard.transform(parse_shard);
  if (!data_files.empty()) {
    result.user_data = user_data;
    result.user_data->source.files.assign(data_files.begin(), data_files.end());
    result.user_data->save_type = save_type;
    result.user_data->keep_names = user_data.keep_names || user_data.keep_values;
  }
  return result;
}

void add_row_filters(CLI::App& command, Arguments& arguments) {
  RowFilter& rows = arguments.run_spec.rows;
  add_list(command, "--lang", rows.languages, "Language ids, or all (default: cpp)")
      ->transform(normalize_language);
  add_list(command, "--serializer", rows.serializers, "Serializer or library names, as in `list`");
  add_list(command, "--format", rows.formats, "Format ids, such as json");
  command.add_option("--runner", arguments.runner_directories, "Add the runner in this directory")
      ->type_name("DIR")
      ->allow_extra_args(false);
  command.add_option("--source", arguments.run_spec.sources, "Build a library from this checkout")
      ->type_name("LIB=DIR")
      ->allow_extra_args(false);
}

void add_data_options(CLI::App& command, Arguments& arguments) {
  RunSpec& run_spec = arguments.run_spec;
  add_list(command, "--data-set", run_spec.data_sets, "Data sets (default: suite)");
  add_list(command, "--type", run_spec.types, "Built-in type names, or type files (FILE.yaml)");
  add_list(command, "--n", run_spec.counts, "Batch sizes: the number of instances per call")
      ->check(CLI::Range(1, 10'000'000));
  command.add_option("--set", run_spec.settings, "Set a type's option: document.items.count=64")
      ->allow_extra_args(false);
  command.add_option("--seed", run_spec.seed, "Random seed for the data and the run order");
  add_schema_options(command, arguments.schema);
  add_config(command, arguments);
  add_user_data_options(command, arguments);
}

CLI::Option* add_json(CLI::App& command, Arguments& arguments) {
  return command.add_flag("--json", arguments.output.json, "Print one JSON document");
}

void add_report_options(CLI::App& command, Arguments& arguments) {
  Output& output = arguments.output;
  command.add_flag("--markdown", output.markdown, "Print Markdown")
      ->excludes(add_json(command, arguments));
  command.add_flag("--cells", output.cells, "Print a table for each type and batch size");
  command.add_option("--scope", output.scope, "The scope to rank (default: end-to-end)")
      ->transform(CLI::IsMember({"library", "end-to-end"}, CLI::ignore_case));
}

void add_report_filters(CLI::App& command, ReportFilter& filter) {
  add_list(command, "--lang", filter.languages, "Only these languages")
      ->transform(normalize_language);
  add_list(command, "--serializer", filter.serializers, "Only these serializers or libraries");
  add_list(command, "--format", filter.formats, "Only these formats, such as json");
  add_list(command, "--data-set", filter.data_sets, "Only these data sets");
  add_list(command, "--type", filter.types, "Only these data types");
  add_list(command, "--n", filter.batch_sizes, "Only these batch sizes")
      ->check(CLI::Range(1, 10'000'000));
}

void add_link_options(CLI::App& command, Output& output) {
  CLI::Option* link =
      command
          .add_option("--link", output.link,
                      "Rank by throughput at this bandwidth, such as 100Mbit or 12.5MB/s")
          ->type_name("RATE");
  link->check(
      [](const std::string& rate) { return rate.empty() ? "expected a rate, got ''" : ""; });
  CLI::Option* writer = command.add_option("--writer", output.writer, "The sender's language");
  CLI::Option* reader = command.add_option("--reader", output.reader, "The receiver's language");
  writer->type_name("LANG")->needs(link, reader)->transform(normalize_language);
  reader->type_name("LANG")->needs(link, writer)->transform(normalize_language);
  command.add_option("--compress", output.compress, "Show compressed sizes and times")
      ->transform(CLI::IsMember({"zstd", "gzip"}, CLI::ignore_case));
}

void add_comply_options(CLI::App& command, Arguments& arguments) {
  ComplyOptions& comply = arguments.comply;
  add_row_filters(command, arguments);
  command.get_option("--lang")->description("Language ids, or all (default: those installed)");
  add_list(command, "--case", comply.case_ids, "Run only these case ids, and show details");
  command
      .add_option("--catalog", comply.catalog_directory,
                  "Use these cases instead of the built-in ones")
      ->type_name("DIR");
  command.add_option("--suite", comply.suite_directories, "Add a public test suite, or all in DIR")
      ->type_name("DIR")
      ->allow_extra_args(false);
  CLI::Option* interop =
      command.add_flag("--interop", comply.interop, "Test reading other libraries' output");
  add_list(command, "--data-set", arguments.run_spec.data_sets, "Data sets for --interop")
      ->needs(interop);
  add_list(command, "--type", arguments.run_spec.types, "Data types for --interop")->needs(interop);
  add_list(command, "--pair", comply.pair, "Run --interop for these two serializers only")
      ->type_name("WRITER,READER")
      ->needs(interop)
      ->excludes("--lang", "--serializer", "--format");
  command.add_option("--baseline", comply.baseline_file, "Exit 1 on failures not in this report")
      ->type_name("FILE");
  command.add_flag("--detailed", comply.detailed, "Show every verdict that is not a pass");
  add_config(command, arguments);
  add_json(command, arguments);
}

void add_infer_options(CLI::App& command, Arguments& arguments) {
  InferOptions& infer = arguments.infer;
  command
      .add_option(
          "FILE", infer.files,
          "JSON, NDJSON, CSV, TSV, YAML, TOML or Parquet files, a directory, or - for stdin")
      ->required();
  add_reading_options(command, infer.source);
  command.add_option("--type", infer.type_file, "Use this type instead of inferring one")
      ->type_name("FILE.yaml");
  command.add_option("--seed", infer.source.seed, "Random seed for the sample (default: 1)");
  command.add_option("--show", infer.show, "Also print the first N instances of the sample")
      ->type_name("N");
  add_json(command, arguments);
}

void add_run_options(CLI::App& command, Arguments& arguments) {
  add_measuring_options(command, arguments);
  command.add_flag("--resume", arguments.run.destination.resume,
                   "Continue the run in --out, or the latest run");
  CLI::Option* shard = command.add_option("--shard", arguments.shard, "Run only shard I of N");
  CLI::Option* slurm =
      command.add_flag("--slurm", arguments.run.slurm, "Run all shards as a Slurm job array");
  shard->type_name("I/N")->excludes(slurm);
  command.add_option("--shards", arguments.run.shards, "Number of shards (default: 4)")
      ->check(CLI::Range(1, 1000))
      ->needs(slurm);
}

void add_compare_options(CLI::App& command, Arguments& arguments) {
  CompareOptions& compare = arguments.compare;
  command.add_option("SIDES", compare.sides, "A and B: run directories, runners or LIB[=DIR]");
  command
      .add_option("--threshold", compare.threshold_percent, "Fail above this slowdown (default: 2)")
      ->type_name("PCT")
      ->transform([](const std::string& text) { return text.substr(0, text.find('%')); })
      ->check(CLI::Range(0.0, 1000.0));
  add_measuring_options(command, arguments);
  // Further arguments after the value of --data are SIDES.
  command.get_option("--data")->allow_extra_args(false);
  command.get_option("--mode")->description("Sampling preset (default: compare)");
  command.remove_option(command.get_option("--runner"));
  command.add_flag("--markdown", arguments.output.markdown, "Print Markdown, for a pull request")
      ->excludes(add_json(command, arguments));
}

RunSpec make_stored_run_spec(const Arguments& arguments, const CLI::App& command) {
  const std::vector<std::string> output_options{
      "--out",   "--resume", "--shard",     "--slurm",    "--shards",   "--json",
      "--cells", "--scope",  "--threshold", "--markdown", "--save-type"};
  RunSpec run_spec = arguments.to_run_spec();
  for (const CLI::Option* option : command.get_options()) {
    if (option->nonpositional() && !std::ranges::contains(output_options, option->get_name())) {
      for (const std::string& value : option->results()) {
        run_spec.arguments.push_back(option->get_name() + "=" + value);
      }
    }
  }
  return run_spec;
}

std::optional<RunSpec> load_run_spec(const Arguments& arguments) {
  const fs::path directory = arguments.run.destination.directory.value_or("");
  const fs::path file = list_run_directories(directory).front() / "run.json";
  if (!fs::exists(file)) {
    return {};
  }
  const RunDescription run = read_description(file);
  if (!run.command.arguments) {
    throw InputError(
        "{} does not record its options; pass the original options again with --resume",
        directory.string());
  }
  std::vector<std::string> stored_arguments = *run.command.arguments;
  if (run.shard && !arguments.shard && !arguments.run.slurm) {
    stored_arguments.push_back(fmt::format("--shard={}/{}", run.shard->index, run.shard->count));
  }
  if (const std::vector<std::string>& withheld = run.command.withheld_options; !withheld.empty()) {
    stored_arguments.insert(stored_arguments.begin(), {"--resume", "--out=" + directory.string()});
    if (arguments.run.slurm) {
      stored_arguments.emplace_back("--slurm");
    }
    throw InputError(
        "{} does not store the values of {}, which may be text from the data. Fill them in and "
        "run:\n{}",
        directory.string(), fmt::join(withheld, " and "),
        format_run_command(stored_arguments, withheld));
  }
  Arguments parsed{.shard = arguments.shard};
  CLI::App command;
  add_run_options(command, parsed);
  command.parse(std::vector(stored_arguments.rbegin(), stored_arguments.rend()));
  return make_stored_run_spec(parsed, command);
}

}  // namespace serbench::cli
