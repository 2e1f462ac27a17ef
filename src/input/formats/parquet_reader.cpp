// Parquet, through programs/parquet_reader, which is built against Arrow on first use.
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <map>

#include "build/build.hpp"
#include "build/set_up.hpp"
#include "input/formats/readers.hpp"
#include "platform/interrupt.hpp"
#include "platform/process.hpp"
#include "serbench/wire.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"

namespace serbench::input {
namespace {

fs::path build_parquet_program() {
  const std::string environment = "arrow";
  if (const std::optional<std::string> failure = fetch_environment(environment)) {
    throw InputError("{}", *failure);
  }
  const fs::path directory = paths::cache() / "parquet-rows";
  make_directory(directory);
  const FileLock machine = lock_machine(FileLock::Mode::kShared);
  const FileLock lock(directory / "lock", FileLock::Mode::kExclusive);
  link_directory(directory / "root", paths::root());
  link_directory(directory / "arrow", paths::tools() / environment);
  if (!fs::exists(directory / "parquet-rows")) {
    fmt::println(stderr, "Building the Parquet reader (first use only)");
  }
  const ProcessResult ninja =
      run_command({.arguments = {"ninja", "-f", "root/src/programs/parquet_reader/build.ninja"},
                   .directory = directory});
  if (!ninja.ok) {
    write_file(directory / "build.log", ninja.output);
    throw InputError("cannot build the Parquet reader; see {}", (directory / "build.log").string());
  }
  return directory / "parquet-rows";
}

Type parse_declared_type(const Value& type_description) {
  const auto& parts = type_description.as<Value::List>();
  const auto kind = std::ranges::find(kind_names(), parts.at(0).text()) - kind_names().begin();
  Type type{.kind = static_cast<TypeKind>(kind)};
  for (const auto& [name, member] : parts.at(1).as<Value::Map>()) {
    type.members.push_back({.name = name.text(), .type = parse_declared_type(member)});
  }
  return type;
}

// The paths of the fields under each note's description.
using PathsByDescription = std::map<std::string, std::vector<std::string>>;

void collect_conversions(const Value& type_description, Steps& path,
                         PathsByDescription& conversions) {
  const auto& parts = type_description.as<Value::List>();
  if (const std::string& description = parts.at(2).text(); !description.empty()) {
    conversions[description].push_back(format_path(path));
  }
  for (const auto& [name, member] : parts.at(1).as<Value::Map>()) {
    path.push_back(parts.at(0).text() == "record" ? Step::make_key(name.text()) : Step{});
    collect_conversions(member, path, conversions);
    path.pop_back();
  }
}

std::vector<Note> make_parquet_notes(const Value& type_description,
                                     const std::string& file_description) {
  Steps path;
  PathsByDescription conversions;
  collect_conversions(type_description, path, conversions);
  std::vector<Note> notes;
  for (const auto& [description, paths] : conversions) {
    notes.push_back(
        make_field_note(NoteEffect::kChangesMeasurement, description, paths, paths.size()));
  }
  if (!file_description.empty()) {
    notes.push_back(make_note(NoteEffect::kChangesMeasurement, file_description));
  }
  return notes;
}

// Appends the available bytes to `buffer`. Returns false at end of file.
bool read_available(int descriptor, std::string& buffer) {
  std::array<char, kMiB / 16> chunk{};
  const ssize_t count = ::read(descriptor, chunk.data(), chunk.size());
  buffer.append(chunk.data(), std::max<ssize_t>(count, 0));
  return count != 0;
}

// Calls `handle_frame` with each complete frame at the front of `pending`, and removes those
// frames.
void consume_frames(std::string& pending, const auto& handle_frame) {
  std::string_view rest = pending;
  std::uint32_t length = 0;
  while (rest.size() >= sizeof length) {
    std::memcpy(&length, rest.data(), sizeof length);
    if (rest.size() < sizeof length + length) {
      break;
    }
    Value frame = wire::decode(rest.substr(sizeof length, length));
    handle_frame(frame.as<Value::List>().at(0).count(), frame.as<Value::List>().at(1));
    rest.remove_prefix(sizeof length + length);
  }
  pending.erase(0, pending.size() - rest.size());
}

}  // namespace

SampledFile read_parquet_records(const fs::path& file, Sample& sample) {
  // With --records, a row's index does not determine its records' ranks, so every row is read.
  const bool samples_rows = !sample.records_path();
  Process program({.arguments = {build_parquet_program().string(), fs::absolute(file).string(),
                                 std::to_string(sample.seed()),
                                 std::to_string(samples_rows ? kSampleRecords : 0)}});
  SampledFile result{.format = "Parquet", .bytes_seen = fs::file_size(file)};
  std::optional<std::size_t> row_count;
  const auto handle_frame = [&](std::size_t number, Value& content) {
    if (!row_count) {
      row_count = number;
      const auto& header = content.as<Value::List>();
      result.declared =
          samples_rows ? std::optional(parse_declared_type(header.at(0))) : std::nullopt;
      result.notes = make_parquet_notes(header.at(0), header.at(1).text());
      return;
    }
    sample.skip_to(samples_rows ? number : sample.get_record_count());
    sample.add_document(0, [&] { return std::move(content); });
  };
  std::string pending;
  std::string error_output;
  for (bool is_reply_open = true, is_output_open = true; is_reply_open || is_output_open;) {
    std::array<pollfd, 3> descriptors{
        {{.fd = is_reply_open ? program.replies() : -1, .events = POLLIN},
         {.fd = is_output_open ? program.output() : -1, .events = POLLIN},
         {.fd = interrupt_descriptor(), .events = POLLIN}}};
    poll(descriptors.data(), descriptors.size(), -1);
    check_interrupt();
    is_reply_open = read_available(program.replies(), pending);
    is_output_open = read_available(program.output(), error_output);
    consume_frames(pending, handle_frame);
  }
  if (program.wait() != 0 || !row_count) {
    throw InputError("{}: malformed Parquet: {}; export or copy the file again", file.string(),
                     error_output.empty() ? "Arrow's reader crashed" : error_output);
  }
  sample.skip_to(samples_rows ? *row_count : sample.get_record_count());
  result.records = sample.take();
  return result;
}

}  // namespace serbench::input
