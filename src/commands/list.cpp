#include <fmt/ranges.h>

#include "build/build.hpp"
#include "commands/commands.hpp"
#include "datasets/type_file.hpp"
#include "report/page.hpp"

namespace serbench::cli {

int list_command(const RunSpec& run_spec, const Output& output) {
  const Catalog catalog({.extra_directories = run_spec.runner_directories});
  const Config config = load_config({});
  Json document;
  Table rows{.headings = {"serializer", "language", "format", "library", ""}};
  std::map<std::string, std::size_t> row_counts;
  for (const RowSpec* row : catalog.select(run_spec.rows)) {
    const Runner& runner = *row->runner;
    const std::optional<std::string> missing = find_missing_library(runner);
    document["rows"].push_back({{"serializer", row->name},
                                {"language", runner.language->id},
                                {"standard", row->standard},
                                {"runner", runner.name},
                                {"library", runner.library},
                                {"url", runner.url},
                                {"baseline", row->baseline},
                                {"data_sets", config.get_data_sets(*row)},
                                {"available", !missing},
                                {"reason", missing.value_or("")}});
    const char* remark = awaits_set_up(runner) ? "set up on first use" : "";
    remark = row->baseline ? "baseline" : remark;
    rows.rows.push_back(
        {row->name, runner.language->id, row->standard, runner.library, missing.value_or(remark)});
    ++row_counts[row->standard];
  }
  Table types{.headings = {"type", "data set", "N", ""}};
  for (const DataType& type : load_builtin_types()) {
    document["types"].push_back({{"type", type.name},
                                 {"data_set", type.data_set},
                                 {"n", type.counts},
                                 {"description", type.description}});
    types.rows.push_back({type.name, type.data_set, fmt::format("{}", fmt::join(type.counts, ", ")),
                          type.description});
  }
  Table formats{.headings = {"format", "standard", ">rows"}};
  for (const auto& [id, standard] : standards()) {
    document["standards"].push_back(
        {{"format", id}, {"name", standard.name}, {"rows", row_counts[id]}});
    formats.rows.push_back({id, standard.name, std::to_string(row_counts[id])});
  }
  if (output.json) {
    print_json(document);
    return kExitDone;
  }
  Page page;
  for (const Table* table : {&rows, &types, &formats}) {
    page.add_table(*table);
  }
  print(page.text());
  return kExitDone;
}

}  // namespace serbench::cli
