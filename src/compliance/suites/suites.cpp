#include "compliance/suites/suites.hpp"

#include <fmt/ranges.h>

#include <array>
#include <map>

#include "compliance/suites/importer.hpp"
#include "support/error.hpp"

namespace serbench {
namespace {

constexpr std::array kImporters{
    Importer{.name = "JSONTestSuite",
             .format = "json",
             .marker_path = "test_parsing",
             .spec_url = "https://www.rfc-editor.org/rfc/rfc8259",
             .read = read_json_test_suite},
    Importer{.name = "yaml-test-suite",
             .format = "yaml",
             .marker_path = "229Q/in.yaml",
             .spec_url = "https://yaml.org/spec/1.2.2/",
             .read = read_yaml_test_suite},
    Importer{.name = "toml-test",
             .format = "toml",
             .marker_path = "tests/files-toml-1.0.0",
             .spec_url = "https://toml.io/en/v1.0.0",
             .read = read_toml_test},
    Importer{.name = "msgpack-test-suite",
             .format = "msgpack",
             .marker_path = "dist/msgpack-test-suite.json",
             .spec_url = "https://github.com/msgpack/msgpack/blob/master/spec.md",
             .read = read_msgpack_test_suite},
    Importer{.name = "cbor-test-vectors",
             .format = "cbor",
             .marker_path = "tests/rfc8949",
             .spec_url = "https://www.rfc-editor.org/rfc/rfc8949",
             .read = read_cbor_vectors},
    Importer{.name = "bson-corpus",
             .format = "bson",
             .marker_path = "test/bson_corpus",
             .spec_url = "https://bsonspec.org/spec.html",
             .read = read_bson_corpus},
    Importer{.name = "ion-tests",
             .format = "ion",
             .marker_path = "iontestdata",
             .spec_url = "https://amazon-ion.github.io/ion-docs/docs/spec.html",
             .read = read_ion_tests},
    Importer{.name = "arrow-testing",
             .format = "arrow",
             .marker_path = "data/arrow-ipc-stream/integration",
             .spec_url = "https://arrow.apache.org/docs/format/Columnar.html",
             .read = read_arrow_testing},
    Importer{.name = "parquet-testing",
             .format = "parquet",
             .marker_path = "data/delta_binary_packed_expect.csv",
             .spec_url = "https://github.com/apache/parquet-format/blob/master/Encodings.md",
             .read = read_parquet_testing},
    Importer{.name = "orc-examples",
             .format = "orc",
             .marker_path = "examples/TestOrcFile.test1.orc",
             .spec_url = "https://orc.apache.org/specification/ORCv1/",
             .read = read_orc_examples},
};

// The first copy of each suite that is found.
using Roots = std::map<const Importer*, fs::path>;

bool detect_suite(const fs::path& directory, Roots& roots) {
  for (const Importer& importer : kImporters) {
    if (fs::exists(directory / importer.marker_path)) {
      roots.emplace(&importer, directory);
      return true;
    }
  }
  return false;
}

void find_suites(const fs::path& directory, Roots& roots) {
  if (!fs::is_directory(directory)) {
    throw InputError("--suite {}: no such directory", directory.string());
  }
  if (detect_suite(directory, roots)) {
    return;
  }
  bool found = false;
  for (const fs::path& inner : list_directory(directory)) {
    found = detect_suite(inner, roots) || found;
  }
  if (!found) {
    std::vector<std::string> layouts;
    layouts.reserve(kImporters.size());
    for (const Importer& importer : kImporters) {
      layouts.push_back(fmt::format("{} (with {})", importer.name, importer.marker_path));
    }
    throw InputError("{} neither is nor holds a known suite; those are {}", directory.string(),
                     fmt::join(layouts, ", "));
  }
}

void fill_case_defaults(Case& imported, const Importer& importer) {
  constexpr std::array kSayings{"The suite lists this input as valid.",
                                "The suite lists this input as invalid.", "",
                                "The suite leaves this input to the implementation."};
  imported.title = imported.title.empty() ? imported.id : imported.title;
  imported.id = fmt::format("{}/{}", importer.name, imported.id);
  imported.source = importer.name;
  imported.format = importer.format;
  imported.rule.url = imported.rule.url.empty() ? importer.spec_url : imported.rule.url;
  imported.rule.paragraph = kSayings.at(std::to_underlying(imported.expect));
  if (imported.expect == Expect::kAny) {
    imported.requirement = "MAY";
  }
}

}  // namespace

std::vector<Case> read_suites(const std::vector<fs::path>& directories,
                              const std::vector<std::string>& formats) {
  Roots roots;
  for (const fs::path& directory : directories) {
    find_suites(directory, roots);
  }
  std::vector<Case> cases;
  for (const auto& [importer, root] : roots) {
    if (!matches_filter(formats, importer->format)) {
      continue;
    }
    try {
      for (Case& imported : importer->read(root)) {
        fill_case_defaults(imported, *importer);
        cases.push_back(std::move(imported));
      }
    } catch (const std::exception& error) {
      throw InputError("{} at {}: {}", importer->name, root.string(), error.what());
    }
  }
  return cases;
}

}  // namespace serbench
