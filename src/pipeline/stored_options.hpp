// The command-line options that run.json stores. Some option values are text from a user's file.
#pragma once

#include "pipeline/run_spec.hpp"

namespace serbench {

CommandDescription describe_command(const RunSpec& run_spec);

// A `serbench run` command for a shell, with "=VALUE" after each of `withheld_options`.
std::string format_run_command(const std::vector<std::string>& arguments,
                               const std::vector<std::string>& withheld_options);

// Returns the options for the dashboard's rerun command. A withheld value is replaced by a
// placeholder such as "PATH".
std::vector<DataOption> describe_data_options(const UserDataOptions& options);

}  // namespace serbench
