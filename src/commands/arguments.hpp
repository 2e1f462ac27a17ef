// Declares each command's options, and binds them to the members of Arguments.
#pragma once

#include <CLI/CLI.hpp>

#include "commands/commands.hpp"

namespace serbench::cli {

// Paths are strings, because CLI11 would apply fs::path's quoting rules to them.
struct Arguments {
  RunSpec run_spec;
  Output output;
  ComplyOptions comply;
  InferOptions infer;
  std::vector<std::string> runner_directories;
  std::vector<std::string> run_directories;
  ReportFilter report_filter;
  ProtoOptions schema;
  std::optional<std::string> config_file;
  std::optional<std::string> out;
  std::string io;
  bool protocol = false;
  UserDataOptions user_data;
  std::vector<std::string> data_files;
  std::optional<std::string> save_type;
  RunOptions run;
  CompareOptions compare;
  std::optional<std::string> shard;

  RunSpec to_run_spec() const;
};

void add_row_filters(CLI::App& command, Arguments& arguments);
void add_data_options(CLI::App& command, Arguments& arguments);
CLI::Option* add_json(CLI::App& command, Arguments& arguments);
void add_report_options(CLI::App& command, Arguments& arguments);
void add_report_filters(CLI::App& command, ReportFilter& filter);
void add_link_options(CLI::App& command, Output& output);
void add_comply_options(CLI::App& command, Arguments& arguments);
void add_infer_options(CLI::App& command, Arguments& arguments);
void add_run_options(CLI::App& command, Arguments& arguments);
void add_compare_options(CLI::App& command, Arguments& arguments);

// The RunSpec with `arguments` set to the options that select what to measure. Options for the
// destination and the output are omitted.
RunSpec make_stored_run_spec(const Arguments& arguments, const CLI::App& command);

// Loads the RunSpec of the run to resume. Returns nothing if its directory has no run yet.
std::optional<RunSpec> load_run_spec(const Arguments& arguments);

}  // namespace serbench::cli
