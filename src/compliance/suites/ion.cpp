// The good and bad files of ion-tests, which come with no values. Its `conformance` directory is a
// test language of its own, and is left out.
#include "compliance/suites/importer.hpp"

namespace serbench {

std::vector<Case> read_ion_tests(const fs::path& root) {
  std::vector<Case> cases;
  for (const std::string data : {"iontestdata", "iontestdata_1_1"}) {
    for (const std::string verdict : {"good", "bad"}) {
      for (const fs::path& file : list_files_recursively(root / data / verdict)) {
        if (file.extension() != ".ion" && file.extension() != ".10n") {
          continue;
        }
        const char* first_version = file.extension() == ".ion" ? "1.0-text" : "1.0-binary";
        cases.push_back({.id = file.lexically_relative(root).string(),
                         .versions = {data == "iontestdata" ? first_version : "1.1"},
                         .expect = verdict == "good" ? Expect::kAccept : Expect::kReject,
                         .input = read_file(file)});
      }
    }
  }
  return cases;
}

}  // namespace serbench
