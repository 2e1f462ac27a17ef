#include "commands/help.hpp"

#include <fmt/format.h>

#include <map>
#include <ranges>
#include <set>

#include "catalog/catalog.hpp"
#include "catalog/config.hpp"
#include "datasets/type_file.hpp"
#include "support/launcher.hpp"

namespace serbench::cli {
namespace {

const std::map<std::string, std::vector<std::string>>& get_examples() {
  static const std::map<std::string, std::vector<std::string>> all{
      {"serbench", {"run", "run --data messages.json", "comply --format json", "run --help"}},
      {"run",
       {"run --format json --data-set realistic", "run --data events.ndjson --exclude debug",
        "run --mode smoke --lang python,go", "run --runner ./mine --type document"}},
      {"report",
       {"report --cells --markdown", "report --format json,protobuf --n 100 --compress zstd",
        "report --link 100Mbit --writer cpp --reader python",
        "report monday tuesday --html both.html"}},
      {"compare",
       {"compare logs/before logs/after --threshold 5",
        "compare yyjson=../base yyjson=. --markdown",
        "compare ./old-runner ./new-runner --type document"}},
      {"audit", {"audit --runner ./mine --serializer mine", "audit --protocol --lang go"}},
      {"comply", {"comply --format json --serializer orjson", "comply --baseline known.json"}},
      {"infer", {"infer export.json --records statuses"}},
      {"list", {"list --lang rust --format json"}},
      {"new-runner", {"new-runner ./mine"}}};
  return all;
}

// The valid values of `option`, or none if it takes a file, a number or free text.
std::vector<std::string> list_option_values(const std::string& option) {
  std::vector<std::string> values;
  const Catalog catalog;
  for (const RowSpec* row : catalog.rows()) {
    if (option == "--serializer") {
      values.push_back(row->name);
    } else if (option == "--lang" || option == "--writer" || option == "--reader") {
      values.push_back(row->runner->language->id);
    }
  }
  if (option == "--type" || option == "--data-set") {
    for (const DataType& type : load_builtin_types()) {
      values.push_back(option == "--type" ? type.name : type.data_set);
    }
  }
  if (option == "--mode") {
    values.append_range(std::views::keys(load_config({}).modes));
  }
  if (option == "--scope") {
    values = {"library", "end-to-end"};
  }
  return option == "--format" ? standard_ids() : values;
}

std::vector<std::string> list_candidates(const CLI::App& app,
                                         const std::vector<std::string>& words) {
  std::vector<std::string> found;
  for (const CLI::App* command : app.get_subcommands({})) {
    if (words.size() == 1 && !command->get_group().empty()) {
      found.push_back(command->get_name());
    } else if (command->get_name() == words.front() && words.back().starts_with('-')) {
      for (const CLI::Option* option : command->get_options()) {
        found.push_back(option->get_name());
      }
    }
  }
  return found.empty() && words.size() > 2 ? list_option_values(words[words.size() - 2]) : found;
}

}  // namespace

void add_examples(CLI::App& app) {
  app.get_formatter()->enable_footer_formatting(false);
  std::vector<CLI::App*> commands = app.get_subcommands({});
  commands.push_back(&app);
  for (CLI::App* command : commands) {
    if (get_examples().contains(command->get_name())) {
      std::string footer = "Examples:";
      for (const std::string& example : get_examples().at(command->get_name())) {
        footer += fmt::format("\n  {} {}", launcher_name(), example);
      }
      command->footer(footer);
    }
  }
}

std::vector<std::string> list_completions(const CLI::App& app,
                                          const std::vector<std::string>& words) {
  if (words.empty()) {
    return {};
  }
  // In a comma-separated list, only the last item is completed.
  const std::string prefix = words.back().substr(0, words.back().rfind(',') + 1);
  std::set<std::string> found;
  for (const std::string& word : list_candidates(app, words)) {
    if ((prefix + word).starts_with(words.back())) {
      found.insert(prefix + word);
    }
  }
  return {found.begin(), found.end()};
}

}  // namespace serbench::cli
