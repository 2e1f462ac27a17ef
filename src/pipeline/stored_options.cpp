#include "pipeline/stored_options.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>

namespace serbench {
namespace {

// An allowlist, so that a new option is withheld until it is known to hold no text from the file.
constexpr auto kPublicOptions = std::to_array<std::string_view>(
    {"--config",     "--data",   "--encoding",   "--format", "--header", "--io",
     "--keep-names", "--lang",   "--max-fields", "--mode",   "--n",      "--no-header",
     "--proto-path", "--replay", "--runner",     "--schema", "--seed",   "--serializer",
     "--source",     "--type",   "--typed"});

// --records and --exclude are not among these, because a path may contain a map key.
constexpr auto kNameOptions = std::to_array<std::string_view>({"--columns", "--message"});

bool can_store_value(std::string_view option, const UserDataOptions& options) {
  return options.keep_values || std::ranges::contains(kPublicOptions, option) ||
         (options.keep_names && std::ranges::contains(kNameOptions, option));
}

std::string quote_shell_word(const std::string& word) {
  const bool is_plain = std::ranges::all_of(word, [](char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 ||
           std::string_view("_-=./").contains(character);
  });
  return is_plain ? word : "'" + boost::replace_all_copy(word, "'", R"('\'')") + "'";
}

}  // namespace

CommandDescription describe_command(const RunSpec& run_spec) {
  CommandDescription stored{.arguments = std::vector<std::string>(),
                            .types = run_spec.types,
                            .settings = run_spec.settings,
                            .config_file = run_spec.config_file.value_or("")};
  for (const fs::path& directory : run_spec.runner_directories) {
    stored.runner_directories.push_back(directory.string());
  }
  for (const std::string& argument : run_spec.arguments) {
    const std::string option = argument.substr(0, argument.find('='));
    if (!run_spec.user_data || can_store_value(option, *run_spec.user_data)) {
      stored.arguments->push_back(argument);
    } else if (!std::ranges::contains(stored.withheld_options, option)) {
      stored.withheld_options.push_back(option);
    }
  }
  return stored;
}

std::string format_run_command(const std::vector<std::string>& arguments,
                               const std::vector<std::string>& withheld_options) {
  std::string command = "serbench run";
  for (const std::string& argument : arguments) {
    command += " " + quote_shell_word(argument);
  }
  for (const std::string& option : withheld_options) {
    command += " " + option + "=VALUE";
  }
  return command;
}

std::vector<DataOption> describe_data_options(const UserDataOptions& options) {
  std::vector<DataOption> stored;
  const auto add_option = [&](const std::string& name, const std::string& value,
                              const char* placeholder = "VALUE") {
    stored.push_back({name, can_store_value("--" + name, options) ? value : placeholder});
  };
  for (const fs::path& file : options.source.files) {
    add_option("data", file);
  }
  if (options.source.has_header.has_value()) {
    stored.push_back({.name = *options.source.has_header ? "header" : "no-header"});
  }
  if (options.source.encoding) {
    add_option("encoding", *options.source.encoding);
  }
  if (const std::optional<ProtoOptions>& proto = options.source.proto) {
    add_option("schema", proto->file);
    if (proto->message) {
      add_option("message", *proto->message, "NAME");
    }
    for (const std::string& directory : proto->import_directories) {
      add_option("proto-path", directory);
    }
  }
  if (options.source.records) {
    add_option("records", *options.source.records, "PATH");
  }
  for (const std::string& path : options.source.exclude) {
    add_option("exclude", path, "PATH");
  }
  for (const std::string& column : options.columns) {
    add_option("columns", column, "COLUMN");
  }
  if (options.max_fields != UserDataOptions().max_fields) {
    add_option("max-fields", std::to_string(options.max_fields));
  }
  if (options.replay) {
    stored.push_back({.name = "replay"});
  }
  return stored;
}

}  // namespace serbench
