// serbench infer: prints the type and the notes for a user's file, without building or timing.
#include "commands/commands.hpp"
#include "datasets/type_file.hpp"
#include "input/user_data.hpp"
#include "serbench/wire.hpp"
#include "support/hash.hpp"

namespace serbench::cli {
namespace {

// The sampled instances that come first in the file.
Json decode_first_instances(const UserData& data, std::size_t count) {
  std::map<std::size_t, const std::string*> by_position;
  for (std::size_t index = 0; count > 0 && index < data.instances.size(); ++index) {
    by_position[data.positions[index]] = &data.instances[index];
  }
  Json instances = Json::array();
  for (const auto& [position, instance] : by_position) {
    if (instances.size() < count) {
      instances.push_back(convert_to_json(wire::decode(*instance)));
    }
  }
  return instances;
}

Json convert_notes_to_json(const std::vector<input::Note>& notes) {
  Json result = Json::array();
  for (const input::Note& note : notes) {
    result.push_back({{"text", note.text},
                      {"redacted_text", note.format_redacted()},
                      {"changes_measurement", note.changes_measurement}});
  }
  return result;
}

}  // namespace

int infer_command(const InferOptions& options, const Output& output) {
  DataOptions source = options.source;
  source.files.assign(options.files.begin(), options.files.end());
  if (options.type_file) {
    source.type = load_type(*options.type_file, std::string(kCustomDataSet));
  }
  const UserData data = load_user_data(source);
  const Json shown = decode_first_instances(data, options.show);
  if (!output.json) {
    // Notes are YAML comments, so that the whole output is a valid type file.
    std::string text;
    for (const input::Note& note : data.notes) {
      text += fmt::format("# {}\n", note.text);
    }
    for (const Json& instance : shown) {
      text += fmt::format("# {}\n", dump(instance));
    }
    print(text + type_file_text(data.type));
    return kExitDone;
  }
  std::uint64_t digest = 0;
  std::size_t bytes = 0;
  for (const std::string& instance : data.instances) {
    digest = hash(instance, digest);
    bytes += instance.size();
  }
  print_json({{"name", data.type.name},
              {"findings", input::get_note_texts(data.notes)},
              {"notes", convert_notes_to_json(data.notes)},
              {"type_file", type_file_text(data.type)},
              {"records_seen", data.records_seen},
              {"bytes_seen", data.bytes_seen},
              {"instances", data.instances.size()},
              {"instances_bytes", bytes},
              {"instances_hash", fmt::format("{:016x}", digest)},
              {"flat_table", data.flat_table},
              {"replayed", data.replayed},
              {"shown", shown}});
  return kExitDone;
}

}  // namespace serbench::cli
