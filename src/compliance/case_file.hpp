// The catalog: a file of cases for each version of each standard.
#pragma once

#include <string>
#include <vector>

#include "compliance/case.hpp"
#include "support/files.hpp"

namespace serbench {

// One version of a standard, as its catalog file describes it.
struct SpecVersion {
  std::string format;
  std::string version;
  std::string standard;
  std::string url;
  std::string checked_with;
  std::string notes;
  // Set if this version is a separate encoding that rows speak besides their own, as ProtoJSON is.
  std::string encoding;
};

struct CaseCatalog {
  // In the order of versions.yaml, which is oldest first.
  std::vector<SpecVersion> spec_versions;
  std::vector<Case> cases;
};

// Every JSON file below `directory`. If it has a versions.yaml, each file named there must exist.
// If it has an edge-values.json, the cases that this generates come last.
// Throws InputError, naming the file and the case.
CaseCatalog read_catalog(const fs::path& directory);

}  // namespace serbench
