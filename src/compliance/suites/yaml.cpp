// yaml-test-suite, as its `data` branch lays it out.
#include <boost/algorithm/string/trim.hpp>
#include <sstream>

#include "compliance/suites/importer.hpp"
#include "compliance/values.hpp"

namespace serbench {
namespace {

// in.json holds a value for each document, one after another.
Value read_documents(const fs::path& file) {
  std::istringstream stream(read_file(file));
  Value::List documents;
  while (!(stream >> std::ws).eof()) {
    Json document;
    stream >> document;
    documents.push_back(parse_plain_value(document));
  }
  return documents.size() == 1 ? documents.front() : Value::tagged("documents", documents);
}

// JSON has only the text of a !!binary scalar, which a loader may rightly decode.
void admit_bytes(Value::Map& members) {
  for (auto& [key, member] : members) {
    if (const auto data = member.is<std::string>() ? decode_base64(member.text()) : std::nullopt) {
      member = make_choice({member, Value::Blob{*data}});
    }
  }
}

}  // namespace

std::vector<Case> read_yaml_test_suite(const fs::path& root) {
  std::vector<Case> cases;
  for (const fs::path& file : list_files_recursively(root)) {
    const fs::path directory = file.parent_path();
    if (file.filename() != "in.yaml") {
      continue;
    }
    const bool invalid = fs::exists(directory / "error");
    Case& added = cases.emplace_back(Case{.id = directory.lexically_relative(root).string(),
                                          .title = boost::trim_copy(read_file(directory / "===")),
                                          .versions = {"1.2.2", "1.2"},
                                          .expect = invalid ? Expect::kReject : Expect::kAccept,
                                          .input = read_file(file),
                                          // The values are given as JSON, where 450.00 is 450.
                                          .one_number_type = true});
    if (!invalid && fs::exists(directory / "in.json")) {
      added.decoded = read_documents(directory / "in.json");
      if (added.input.contains("!!binary") && added.decoded->is<Value::Map>()) {
        admit_bytes(added.decoded->as<Value::Map>());
      }
    }
    // The suite is about syntax. These two repeat a key, which the spec forbids in a mapping.
    added.may_reject = added.id == "2JQS" || added.id == "X38W";
  }
  return cases;
}

}  // namespace serbench
