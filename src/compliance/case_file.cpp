#include "compliance/case_file.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "catalog/standards.hpp"
#include "compliance/catalog_json.hpp"
#include "compliance/edge_values.hpp"
#include "compliance/values.hpp"
#include "serbench/wire.hpp"
#include "support/error.hpp"
#include "support/yaml.hpp"

namespace serbench {
namespace {

constexpr std::string_view kIndexFile = "versions.yaml";
constexpr std::string_view kEdgeValuesFile = "edge-values.json";

std::string get_optional_text(const Json& object, const char* key) {
  return object.contains(key) ? get_text(object, key) : "";
}

std::string get_choice(const Json& object, const char* key,
                       const std::vector<std::string>& choices) {
  return resolve_name(key, get_text(object, key), choices);
}

std::string get_url(const Json& object, const char* key) {
  if (!object.contains(key) || object.at(key).is_null() || object.at(key) == Json("")) {
    throw InputError("no spec URL: '{}' is missing", key);
  }
  std::string url = get_text(object, key);
  if (!url.starts_with("https://") && !url.starts_with("http://")) {
    throw InputError("no spec URL: '{}' must start with https://, got {:?}", key, url);
  }
  return url;
}

std::string read_input(const Json& entry) {
  if (entry.contains("files")) {
    const Json& listed = get_member(entry, "files", Json::value_t::object);
    Value::Map files;
    for (const auto& file : listed.items()) {
      const std::string& name = file.key();
      if (name.empty() || name.contains('/') || name == "." || name == "..") {
        throw InputError("'{}' is not the name of a file in a directory", name);
      }
      const std::string digits = get_member(listed, name.c_str(), Json::value_t::string);
      files.emplace_back(name, Value::Blob{from_hex(digits)});
    }
    return wire::encode(files);
  }
  const std::string text = get_member(entry, "input", Json::value_t::string);
  const bool hex = entry.contains("input_encoding") &&
                   get_choice(entry, "input_encoding", {"utf-8", "hex"}) == "hex";
  return hex ? from_hex(text) : text;
}

Value::Map read_schema(const Json& schema, const fs::path& directory) {
  if (!schema.contains("file")) {
    return {{"json", dump(schema)}};
  }
  require_known_keys(schema, {"file", "root"});
  const fs::path file = fs::absolute(directory / get_text(schema, "file"));
  if (!fs::is_regular_file(file)) {
    throw InputError("schema.file: {} is missing", file.string());
  }
  return {{"file", file.string()}, {"root", get_text(schema, "root")}};
}

std::vector<std::string> list_case_versions(const Json& entry, const SpecVersion& spec_version) {
  std::vector<std::string> versions{spec_version.version};
  for (const std::string& version : get_text_list(entry, "versions")) {
    if (!std::ranges::contains(versions, version)) {
      versions.push_back(version);
    }
  }
  return versions;
}

Case read_case(const Json& entry, const SpecVersion& spec_version, const fs::path& directory) {
  static const std::vector<std::string> keys{
      "id",          "title",     "expect",         "requirement", "section",
      "section_url", "paragraph", "section_title",  "input",       "files",
      "decoded",     "schema",    "input_encoding", "versions",    "may_reject",
      "unchecked"};
  static const std::vector<std::string> expects(kExpectNames.begin(), kExpectNames.end());
  static const std::vector<std::string> levels{"MUST", "MUST NOT", "SHOULD", "SHOULD NOT", "MAY"};
  require_known_keys(entry, keys);
  const auto expect = std::ranges::find(expects, get_choice(entry, "expect", expects));
  Case read{.id = get_text(entry, "id"),
            .title = get_text(entry, "title"),
            .format = spec_version.format,
            .versions = list_case_versions(entry, spec_version),
            .expect = static_cast<Expect>(expect - expects.begin()),
            .requirement = get_choice(entry, "requirement", levels),
            .may_reject = get_flag(entry, "may_reject"),
            .rule = {.section = get_text(entry, "section"),
                     .section_title = get_text(entry, "section_title"),
                     .url = get_url(entry, "section_url"),
                     .paragraph = get_text(entry, "paragraph")},
            .one_number_type = standards().at(spec_version.format).one_number_type};
  if (entry.contains("decoded")) {
    read.decoded = with_location("decoded", [&] { return parse_case_value(entry.at("decoded")); });
  }
  if (entry.contains("schema")) {
    read.schema = read_schema(entry.at("schema"), directory);
  }
  if (read.expect != Expect::kRoundtrip) {
    read.input = read_input(entry);
  } else if (!read.decoded || has_choices(*read.decoded)) {
    throw InputError("a roundtrip case needs one value to write, in 'decoded'");
  }
  return read;
}

void read_spec_version(const Json& document, const fs::path& directory, CaseCatalog& catalog) {
  require_known_keys(document, {"$schema", "format", "standard", "version", "standard_url",
                                "checked_with", "notes", "encoding", "cases"});
  const SpecVersion spec_version{.format = get_choice(document, "format", standard_ids()),
                                 .version = get_text(document, "version"),
                                 .standard = get_text(document, "standard"),
                                 .url = get_url(document, "standard_url"),
                                 .checked_with = get_optional_text(document, "checked_with"),
                                 .notes = get_optional_text(document, "notes"),
                                 .encoding = get_optional_text(document, "encoding")};
  std::size_t number = 0;
  for (const Json& entry : get_member(document, "cases", Json::value_t::array)) {
    ++number;
    const bool named = entry.contains("id") && entry.at("id").is_string();
    const std::string location =
        "case " + (named ? entry.at("id").get<std::string>() : fmt::to_string(number));
    catalog.cases.push_back(
        with_location(location, [&] { return read_case(entry, spec_version, directory); }));
  }
  if (std::ranges::none_of(catalog.spec_versions, [&](const SpecVersion& other) {
        return other.format == spec_version.format && other.version == spec_version.version;
      })) {
    catalog.spec_versions.push_back(spec_version);
  }
}

std::vector<fs::path> list_catalog_files(const fs::path& directory) {
  std::vector<fs::path> files;
  if (fs::exists(directory / kIndexFile)) {
    const Yaml index = Yaml::load(directory / kIndexFile);
    for (const auto& member : index.members()) {
      for (const std::string& version : index.list(member.first)) {
        files.push_back(directory / member.first / (version + ".json"));
      }
    }
  }
  for (const fs::path& file : list_files_recursively(directory)) {
    if (file.extension() == ".json" && !file.string().ends_with(".schema.json") &&
        file.filename() != kEdgeValuesFile && !std::ranges::contains(files, file)) {
      files.push_back(file);
    }
  }
  return files;
}

}  // namespace

CaseCatalog read_catalog(const fs::path& directory) {
  if (!fs::is_directory(directory)) {
    throw InputError("--catalog {}: no such directory", directory.string());
  }
  CaseCatalog catalog;
  std::map<std::string, fs::path> files_by_id;
  const auto register_ids = [&](const fs::path& file) {
    for (const Case& added : std::span(catalog.cases).subspan(files_by_id.size())) {
      if (const auto [other, inserted] = files_by_id.emplace(added.id, file); !inserted) {
        throw InputError("{}: case {}: {} already has this id", file.string(), added.id,
                         other->second.string());
      }
    }
  };
  for (const fs::path& file : list_catalog_files(directory)) {
    const Json document = read_json(file);
    with_location(file.string(), [&] { read_spec_version(document, file.parent_path(), catalog); });
    register_ids(file);
  }
  if (catalog.spec_versions.empty()) {
    throw InputError("{} holds no catalog file, such as json/rfc8259.json", directory.string());
  }
  if (const fs::path file = directory / kEdgeValuesFile; fs::exists(file)) {
    const Json document = read_json(file);
    catalog.cases.append_range(
        with_location(file.string(), [&] { return generate_edge_cases(document, catalog.cases); }));
    register_ids(file);
  }
  std::map<std::string, std::vector<std::string>> known;
  for (const SpecVersion& spec_version : catalog.spec_versions) {
    known[spec_version.format].push_back(spec_version.version);
  }
  // Without an index the directory may be a part of a catalog, and lack versions that its cases
  // name.
  const bool is_complete = fs::exists(directory / kIndexFile);
  for (Case& each : catalog.cases) {
    std::erase_if(each.versions, [&](const std::string& version) {
      const bool absent = !std::ranges::contains(known.at(each.format), version);
      if (absent && is_complete) {
        throw InputError("{}: case {}: {}", files_by_id.at(each.id).string(), each.id,
                         format_unknown_name("version", version, known.at(each.format)));
      }
      return absent;
    });
  }
  return catalog;
}

}  // namespace serbench
