// JSONTestSuite. It says whether a text is valid, and gives no values.
#include "compliance/suites/importer.hpp"

namespace serbench {

std::vector<Case> read_json_test_suite(const fs::path& root) {
  std::vector<Case> cases;
  for (const fs::path& file : list_directory(root / "test_parsing")) {
    const std::string name = file.filename().string();
    if (file.extension() != ".json") {
      continue;
    }
    const Expect otherwise = name.starts_with("n_") ? Expect::kReject : Expect::kAny;
    cases.push_back({.id = name,
                     .versions = {"rfc8259", "rfc7159"},
                     .expect = name.starts_with("y_") ? Expect::kAccept : otherwise,
                     .input = read_file(file)});
  }
  return cases;
}

}  // namespace serbench
