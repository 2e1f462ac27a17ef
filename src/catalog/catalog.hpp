// The built-in and out-of-tree runners, and the selection of rows by filter.
#pragma once

#include <list>

#include "catalog/manifest.hpp"

namespace serbench {

struct RowFilter {
  std::vector<std::string> languages;
  // Names of rows or of runners.
  std::vector<std::string> serializers;
  std::vector<std::string> formats;
};

struct CatalogOptions {
  std::vector<fs::path> extra_directories;
  bool without_built_in = false;
  // By language id, compiler flags that replace those of its language.yaml.
  std::map<std::string, std::string> flags;
  // Checkouts to build in place of packaged libraries, each as LIB=DIR.
  std::vector<std::string> sources;
};

class Catalog {
 public:
  explicit Catalog(const CatalogOptions& options = {});

  std::vector<const RowSpec*> rows() const;

  // Throws InputError if the filter has an unknown name or matches no row.
  std::vector<const RowSpec*> select(const RowFilter& filter) const;

  // Like `select`, but if the filter names no language, it selects built-in rows outside
  // kDefaultLanguage only for a serializer or format that kDefaultLanguage does not have.
  std::vector<const RowSpec*> select_by_default(const RowFilter& filter) const;

 private:
  void add_runner(const fs::path& directory, bool built_in);
  void set_source(const std::string& argument);

  std::map<std::string, Language> languages_;
  std::list<Runner> runners_;
};

}  // namespace serbench
