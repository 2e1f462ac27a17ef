// What an importer is, and those that there are. To add one, write its reader and list it in
// suites.cpp.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compliance/case.hpp"
#include "support/files.hpp"

namespace serbench {

struct Importer {
  std::string_view name;
  std::string_view format;
  // A path that exists below the root of this suite and of no other.
  std::string_view marker_path;
  // Where the cases cite no section of their own.
  std::string_view spec_url;
  // A case needs only its name in the suite as `id`, `versions`, `expect`, `input` and, where the
  // suite has them, `decoded` and `title`.
  std::vector<Case> (*read)(const fs::path& root);
};

std::vector<Case> read_json_test_suite(const fs::path& root);
std::vector<Case> read_yaml_test_suite(const fs::path& root);
std::vector<Case> read_toml_test(const fs::path& root);
std::vector<Case> read_msgpack_test_suite(const fs::path& root);
std::vector<Case> read_cbor_vectors(const fs::path& root);
std::vector<Case> read_bson_corpus(const fs::path& root);
std::vector<Case> read_ion_tests(const fs::path& root);
std::vector<Case> read_arrow_testing(const fs::path& root);
std::vector<Case> read_parquet_testing(const fs::path& root);
std::vector<Case> read_orc_examples(const fs::path& root);

}  // namespace serbench
