#include "catalog/manifest.hpp"

#include <algorithm>
#include <ranges>

#include "support/error.hpp"
#include "support/paths.hpp"
#include "support/yaml.hpp"

namespace serbench {
namespace {

std::vector<std::string> select_phrases(const std::map<std::string, std::string>& phrases,
                                        const std::set<std::string>& features) {
  std::vector<std::string> found;
  for (const std::string& feature : features) {
    if (phrases.contains(feature)) {
      found.push_back(phrases.at(feature));
    }
  }
  return found;
}

template <class T>
const T& look_up(const std::map<std::string, T>& known, std::string_view what, const Yaml& node) {
  const auto found = known.find(to_lower(node.as<std::string>()));
  if (found == known.end()) {
    node.fail(
        format_unknown_name(what, node.as<std::string>(),
                            std::ranges::to<std::vector<std::string>>(std::views::keys(known))));
  }
  return found->second;
}

// A row lacks these features unless it offers them.
void add_unoffered(const Yaml& node, const Runner& runner, RowSpec& row) {
  Gaps& gaps = row.gaps;
  std::map<std::string, std::string> phrases{
      {"shared", "it writes trees, so it would copy a shared record"},
      {"link", "it writes trees, so it cannot hold a ring of records"},
      {"window", "it has no selection of its own for a window"},
      {"view", "its result does not point into the encoded bytes"}};
  if (row.standard == "protobuf") {
    for (const auto& [feature, what] : {
             std::pair{"proto_enum_numbers", "number an enum otherwise than 0, 1, 2"},
             {"proto_fixed32", "write fixed32"},
             {"proto_groups", "write groups"},
             {"proto_keys", "key a map by anything but strings"},
             {"proto_layout", "take the file's field numbers and encodings"},
             {"proto_required", "write required fields"},
         }) {
      phrases[feature] =
          fmt::format("its adapter does not compile your .proto file, and cannot {}", what);
    }
  }
  for (const auto& [feature, phrase] : phrases) {
    if (!feature.starts_with("proto_") || !runner.compiles_proto) {
      gaps.lacks.emplace(feature, phrase);
    }
  }
  if (std::ranges::contains(runner.schemas, "schema.proto")) {
    gaps.lacks.erase("proto_layout");
  }
  for (const Yaml& feature : node.has("offers") ? node.at("offers").items() : std::vector<Yaml>()) {
    look_up(phrases, "feature", feature);
    gaps.lacks.erase(to_lower(feature.as<std::string>()));
  }
}

// Returns the value of `node`, which must name an entry of the project's `directory`.
std::string read_entry_name(const char* directory, std::string_view what, const Yaml& node) {
  std::map<std::string, std::string> known;
  for (const fs::path& file : list_directory(paths::root() / directory)) {
    known[file.stem().string()] = file.stem().string();
  }
  return look_up(known, what, node);
}

Json convert_to_json(const Yaml& node) {
  if (node.is_scalar()) {
    return node.as<std::string>();
  }
  if (node.as<YAML::Node>().IsMap()) {
    Json members = Json::object();
    for (const auto& [key, value] : node.members()) {
      members[key] = convert_to_json(value);
    }
    return members;
  }
  Json items = Json::array();
  for (const Yaml& item : node.items()) {
    items.push_back(convert_to_json(item));
  }
  return items;
}

RowSpec read_row(const Yaml& node, const Runner& runner) {
  node.allow({"name", "standard", "encoding", "baseline", "untyped", "versions", "lacks", "wraps",
              "offers", "storage", "reference_rank", "data_sets", "stream_opt_in"});
  RowSpec row{.name = node.text("name"),
              .standard = to_lower(node.text("standard")),
              .encoding = node.get("encoding", row.standard),
              .baseline = node.get("baseline", false),
              .untyped = node.get("untyped", false),
              .versions = node.list("versions"),
              .stream_opt_in = node.get("stream_opt_in", false),
              .gaps = look_up(standards(), "standard", node.at("standard")).gaps};
  if (row.name.empty() || row.name.contains(',') || has_control_character(row.name)) {
    node.at("name").fail(
        fmt::format("expected a non-empty `name` with no comma or control character, got '{}'",
                    escape_control_characters(row.name)));
  }
  row.gaps.read(node);
  add_unoffered(node, runner, row);
  if (node.has("data_sets")) {
    for (const Yaml& name : node.at("data_sets").items()) {
      row.data_sets.push_back(read_entry_name("types", "data set", name));
    }
    if (row.data_sets.empty()) {
      node.at("data_sets").fail("expected at least one data set in `data_sets`");
    }
  }
  if (node.has("reference_rank")) {
    row.reference_rank = node.at("reference_rank").between(1, 100);
  }
  if (node.has("storage")) {
    row.storage = look_up<Storage>({{"file", Storage::kFile}, {"folder", Storage::kDirectory}},
                                   "storage", node.at("storage"));
  }
  return row;
}

Json read_build(const Yaml& file) {
  Json steps = Json::array();
  if (file.has("generate")) {
    for (const Yaml& step : file.at("generate").items()) {
      step.allow({"command", "inputs", "outputs", "compile"});
      steps.push_back({{"command", step.text("command")},
                       {"inputs", step.list("inputs")},
                       {"outputs", step.list("outputs")},
                       {"compile", step.list("compile")}});
    }
  }
  Json build{{"flags", file.get<std::string>("flags", "")},
             {"link", file.get<std::string>("link", "")},
             {"generate", std::move(steps)}};
  for (const auto& [key, value] : file.members("with")) {
    build[key] = build["with"][key] = convert_to_json(value);
  }
  return build;
}

}  // namespace

std::string RowSpec::qualified_name() const {
  return serbench::qualified_name(runner->language->id, name);
}

std::optional<std::string> RowSpec::find_unsupported_reason(const DataType& type) const {
  const std::vector<std::string> found = select_phrases(gaps.lacks, collect_features(type));
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<std::string> RowSpec::list_fallback_encodings(const Type& type) const {
  return select_phrases(gaps.wraps, collect_features(type));
}

void read_manifest(const fs::path& directory, const std::map<std::string, Language>& languages,
                   std::vector<const RowSpec*> existing_rows, Runner& runner) {
  const Yaml file = Yaml::load(directory / kManifest);
  file.allow({"library", "url", "language", "prebuilt", "needs", "environment", "flags", "link",
              "generate", "schemas", "cmake", "with", "dom", "build_seconds", "rows", "streams",
              "priority", "build_per_type", "compiles_proto"});
  runner.directory = fs::canonical(directory);
  runner.name = runner.directory.filename().string();
  runner.language = &look_up(languages, "language", file.at("language"));
  runner.library = file.text("library");
  runner.url = file.get<std::string>("url", "");
  runner.prebuilt = file.get("prebuilt", false);
  runner.dom = file.get("dom", false);
  runner.compiles_proto = file.get("compiles_proto", false);
  runner.build_per_type = file.get("build_per_type", false);
  runner.has_streams = file.get("streams", false);
  runner.priority = file.has("priority") ? file.at("priority").between(0, 100) : 0;
  if (file.has("build_seconds")) {
    const Yaml seconds = file.at("build_seconds");
    seconds.allow({"fixed", "per_type", "per_field"});
    runner.build_seconds.fixed = seconds.at("fixed").between(0.1, 1e4);
    runner.build_seconds.per_field = seconds.at("per_field").between(0.0, 1e2);
    if (seconds.has("per_type")) {
      runner.build_seconds.per_type = seconds.at("per_type").between(0.0, 1e3);
    }
  }
  runner.build = read_build(file);
  runner.cmake_options = file.list("cmake");
  if (file.has("environment")) {
    runner.environment = read_entry_name("environments", "environment", file.at("environment"));
  }
  for (const Yaml& name : file.has("schemas") ? file.at("schemas").items() : std::vector<Yaml>()) {
    runner.schemas.push_back(read_entry_name("schemas", "schema", name));
  }
  if (file.has("needs")) {
    file.at("needs").allow({"header", "remedy"});
    runner.needed_header = file.at("needs").text("header");
    runner.remedy = runner.environment.empty() ? file.at("needs").text("remedy") : "";
  }
  const std::vector<Yaml> nodes = file.at("rows").items();
  runner.rows.reserve(nodes.size());
  for (const Yaml& node : nodes) {
    RowSpec row = read_row(node, runner);
    for (const RowSpec* other : existing_rows) {
      if (other->runner->language == runner.language &&
          to_lower(other->name) == to_lower(row.name)) {
        node.fail(fmt::format("{} already has a row named '{}'", other->runner->directory.string(),
                              other->name));
      }
    }
    row.runner = &runner;
    existing_rows.push_back(&runner.rows.emplace_back(std::move(row)));
  }
  if (runner.rows.empty()) {
    file.at("rows").fail("expected at least one row");
  }
}

}  // namespace serbench
