// Loads a user's file as a schema and its instances. docs/inference.md has the rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "input/notes.hpp"
#include "input/proto/proto_options.hpp"
#include "model/schema.hpp"
#include "support/files.hpp"
#include "support/names.hpp"

namespace serbench {

struct DataOptions {
  // Files, directories, or "-" for standard input. Never empty.
  std::vector<fs::path> files;
  // The path of a list or map in each document, whose members are the instances.
  std::optional<std::string> records;
  // Paths within an instance that are dropped.
  std::vector<std::string> exclude;
  // From --type. It replaces inference.
  std::optional<DataType> type;
  // From --schema. It replaces inference, and the data must be proto JSON.
  std::optional<ProtoOptions> proto;
  std::uint64_t seed = 0;
  // Whether a table has a header; detected if empty.
  std::optional<bool> has_header;
  // An iconv name.
  std::optional<std::string> encoding;
};

struct UserData {
  // An inferred type has N = 1, and N = 100 too unless it is replayed.
  DataType type;
  // Wire-encoded, in the form that generate() returns. The sample is shuffled, so any prefix is
  // representative. Never empty.
  std::vector<std::string> instances;
  // Each instance's zero-based index among the file's records.
  std::vector<std::size_t> positions;
  // True for two or more records whose fields are all scalars, possibly null or absent.
  bool flat_table = false;
  std::size_t records_seen = 0;
  std::size_t bytes_seen = 0;
  // True if there is exactly one instance.
  bool replayed = false;
  std::vector<input::Note> notes;
};

// Throws InputError with the location and the cause.
UserData load_user_data(const DataOptions& options);

// A type file that loads back to the same schema.
std::string type_file_text(const DataType& type);

}  // namespace serbench
