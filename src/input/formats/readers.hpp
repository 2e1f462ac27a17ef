// One reader per format. Each validates the whole file, and throws InputError with line and cause.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/formats/text_stream.hpp"
#include "input/sample.hpp"

namespace serbench::input {

inline constexpr std::string_view kReadableFormats =
    "JSON, NDJSON, CSV, TSV, YAML, TOML or Parquet";

// A file's sampled records as plain values, in the file's order.
struct SampledFile {
  std::string format;
  std::vector<Record> records;
  // The record type that the file declares, which takes precedence over inference.
  std::optional<Type> declared;
  std::size_t bytes_seen = 0;
  std::vector<Note> notes;
  // The number of header lists that the sample counted as records.
  std::size_t header_count = 0;
};

struct CsvOptions {
  // From --header or --no-header.
  std::optional<bool> has_header;
  bool has_table_extension = false;
  // From --type, or null.
  const Type* user_type = nullptr;
};

class CsvTable;

// Reads all of `options.files`.
SampledFile read_records(const DataOptions& options, Sample& sample);

SampledFile read_json_records(TextStream& text, Sample& sample);
SampledFile read_yaml_records(TextStream& text, Sample& sample);
SampledFile read_toml_records(TextStream& text, Sample& sample);
// Cells remain text until CsvTable::convert_records, which needs the columns of all files.
SampledFile read_csv_records(TextStream& text, Sample& sample, const CsvOptions& options,
                             CsvTable& table);
SampledFile read_parquet_records(const fs::path& file, Sample& sample);

}  // namespace serbench::input
