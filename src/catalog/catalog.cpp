#include "catalog/catalog.hpp"

#include <algorithm>
#include <ranges>

#include "support/error.hpp"

namespace serbench {
namespace {

bool matches_name(const RowSpec& row, const std::string& name) {
  return to_lower(name) == to_lower(row.name) || to_lower(name) == to_lower(row.runner->name);
}

}  // namespace

Catalog::Catalog(const CatalogOptions& options) : languages_(read_languages()) {
  auto ids = std::ranges::to<std::vector<std::string>>(std::views::keys(languages_));
  std::ranges::stable_partition(ids, [](const std::string& id) { return id == kDefaultLanguage; });
  for (const std::string& id : ids) {
    for (const fs::path& directory : list_directory(languages_.at(id).directories.back())) {
      if (!options.without_built_in && fs::exists(directory / kManifest)) {
        add_runner(directory, true);
      }
    }
  }
  for (const auto& [id, flags] : options.flags) {
    languages_.at(resolve_name("language in `flags`", id, ids)).flags = flags;
  }
  for (const fs::path& directory : options.extra_directories) {
    add_runner(directory, false);
  }
  for (const std::string& source : options.sources) {
    set_source(source);
  }
}

void Catalog::set_source(const std::string& argument) {
  const std::size_t equals = argument.find('=');
  if (equals == std::string::npos || !fs::is_directory(argument.substr(equals + 1))) {
    throw InputError("expected a source as LIB=DIR, where DIR is a directory, got '{}'", argument);
  }
  const std::string name = argument.substr(0, equals);
  const Runner* named = select_by_default({.serializers = {name}}).front()->runner;
  Runner& runner = *std::ranges::find(runners_, named, [](const Runner& each) { return &each; });
  if (runner.needed_header.empty()) {
    throw InputError("{} cannot be built from a checkout: its manifest has no `needs.header`",
                     name);
  }
  if (runner.source) {
    throw InputError("expected one source for {}, got two; use `serbench compare` to time both",
                     name);
  }
  runner.source = fs::canonical(argument.substr(equals + 1));
  runner.prebuilt = false;
}

void Catalog::add_runner(const fs::path& directory, bool built_in) {
  Runner& runner = runners_.emplace_back();
  runner.built_in = built_in;
  read_manifest(directory, languages_, rows(), runner);
}

std::vector<const RowSpec*> Catalog::rows() const {
  std::vector<const RowSpec*> all_rows;
  for (const Runner& runner : runners_) {
    for (const RowSpec& row : runner.rows) {
      all_rows.push_back(&row);
    }
  }
  return all_rows;
}

std::vector<const RowSpec*> Catalog::select(const RowFilter& filter) const {
  std::vector<const RowSpec*> selected = rows();
  std::map<const Language*, std::vector<std::string>> row_names;
  std::vector<std::string> all_names;
  for (const RowSpec* row : selected) {
    row_names[row->runner->language].push_back(row->name);
    all_names.append_range(std::vector<std::string>{row->name, row->runner->name});
  }
  const bool all_languages = matches_filter(filter.languages, "all");
  const auto require_known = [](std::string_view what, const std::vector<std::string>& requested,
                                const std::vector<std::string>& known) {
    for (const std::string& name : requested) {
      resolve_name(what, name, known);
    }
  };
  auto language_ids = std::ranges::to<std::vector<std::string>>(std::views::keys(languages_));
  language_ids.emplace_back("all");
  require_known("language", filter.languages, language_ids);
  require_known("serializer", filter.serializers, all_names);
  require_known("format", filter.formats, standard_ids());

  std::erase_if(selected, [&](const RowSpec* row) {
    // A runner's name selects all of its rows, unless a row of its language has that name.
    const bool by_runner = matches_filter(filter.serializers, row->runner->name) &&
                           !matches_filter(row_names.at(row->runner->language), row->runner->name);
    return !(all_languages || matches_filter(filter.languages, row->runner->language->id)) ||
           !matches_filter(filter.formats, row->standard) ||
           !(by_runner || matches_filter(filter.serializers, row->name));
  });
  if (selected.empty()) {
    throw InputError("no row passes all of the filters; `serbench list` shows the rows");
  }
  return selected;
}

std::vector<const RowSpec*> Catalog::select_by_default(const RowFilter& filter) const {
  std::vector<const RowSpec*> selected = select(filter);
  if (!filter.languages.empty()) {
    return selected;
  }
  const auto is_default_row = [](const RowSpec* row) {
    return row->runner->language->id == kDefaultLanguage || !row->runner->built_in;
  };
  std::vector<std::string> names = filter.serializers;
  std::vector<std::string> formats =
      filter.serializers.empty() ? filter.formats : std::vector<std::string>();
  for (const RowSpec* row : selected | std::views::filter(is_default_row)) {
    std::erase_if(names, [&](const std::string& name) { return matches_name(*row, name); });
    std::erase_if(formats, [&](const std::string& id) { return to_lower(id) == row->standard; });
  }
  std::erase_if(selected, [&](const RowSpec* row) {
    return !is_default_row(row) && (formats.empty() || !matches_filter(formats, row->standard)) &&
           std::ranges::none_of(names, [&](const auto& name) { return matches_name(*row, name); });
  });
  return selected;
}

}  // namespace serbench
