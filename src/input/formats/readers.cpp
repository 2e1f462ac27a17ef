// Reads each input file with the reader of its format, and merges the samples.
#include "input/formats/readers.hpp"

#include <algorithm>
#include <exception>
#include <set>

#include "input/formats/binary_formats.hpp"
#include "input/formats/csv_table.hpp"
#include "input/formats/format.hpp"
#include "input/formats/header.hpp"
#include "input/input_files.hpp"
#include "support/error.hpp"

namespace serbench::input {
namespace {

bool have_same_structure(const Type& left, const Type& right) {
  return left.kind == right.kind &&
         std::ranges::equal(left.members, right.members, [](const Member& a, const Member& b) {
           return a.name == b.name && have_same_structure(a.type, b.type);
         });
}

class InputReader {
 public:
  InputReader(const DataOptions& options, Sample& sample)
      : options_(&options),
        sample_(&sample),
        user_type_(options.type ? &options.type->root : nullptr) {}

  SampledFile read() {
    const InputFiles input = list_input_files(options_->files);
    const bool is_single_file = input.files.size() == 1 && input.files == options_->files;
    SampledFile result =
        is_single_file ? read_file(input.files.front(), *sample_) : read_files(input);
    if (format_ == FileFormat::kCsv) {
      table_.convert_records(result, user_type_);
    }
    return result;
  }

 private:
  SampledFile read_files(const InputFiles& input) {
    SampledFile merged;
    std::size_t empty_count = 0;
    std::exception_ptr first_empty_error;
    for (const fs::path& file : input.files) {
      Sample part = sample_->begin_file(*options_, get_file_label(file));
      try {
        merge_reading(merged, read_file(file, part), part);
      } catch (const InputError&) {
        if (!part.is_known_empty()) {
          throw;
        }
        first_empty_error = empty_count++ == 0 ? std::current_exception() : first_empty_error;
      }
    }
    if (empty_count == input.files.size()) {
      std::rethrow_exception(first_empty_error);
    }
    const auto add_count_note = [&](std::size_t count, std::string_view predicate) {
      if (count > 0) {
        merged.notes.push_back(
            make_note(NoteEffect::kObservation,
                      fmt::format("{} {}", format_count(count, "file"), predicate)));
      }
    };
    add_count_note(input.files.size() - empty_count, "read");
    add_count_note(empty_count, "without records skipped");
    add_count_note(input.hidden_count, "with a name that starts with . or _ skipped");
    merged.records = sample_->take();
    return merged;
  }

  void merge_reading(SampledFile& merged, SampledFile result, const Sample& part) {
    // Notes with counts and line numbers differ for every file.
    constexpr std::size_t kMaxObservations = 10;
    if (merged.format.empty()) {
      merged.format = result.format;
      merged.declared = result.declared;
      first_label_ = part.format_location(0);
    } else if (!merged.declared || !result.declared ||
               !have_same_structure(*merged.declared, *result.declared)) {
      if (format_ == FileFormat::kParquet && merged.declared) {
        throw InputError("{}: its schema differs from that of {}; pass files of one schema",
                         part.format_location(0), first_label_);
      }
      merged.declared.reset();
    }
    for (Note& note : result.notes) {
      const std::size_t limit = (note.changes_measurement ? 2 : 1) * kMaxObservations;
      if (merged.notes.size() < limit && note_texts_.insert(note.text).second) {
        note.text =
            fmt::format("{}: {}", escape_control_characters(part.format_location(0)), note.text);
        merged.notes.push_back(std::move(note));
      }
    }
    merged.bytes_seen += result.bytes_seen;
    merged.header_count += result.header_count;
    for (Record& record : result.records) {
      // The sample ranks a record by a position that counts the header.
      record.position += result.header_count;
    }
    sample_->merge_file(part, std::move(result.records), result.header_count);
  }

  void set_format(FileFormat format, const ByteSource& source) {
    if (format_ && format != *format_ && !first_label_.empty()) {
      throw InputError("{}: its format differs from that of {}; pass files of one format",
                       source.get_label(), first_label_);
    }
    if (options_->has_header.has_value() && format != FileFormat::kCsv &&
        format != FileFormat::kJson) {
      throw InputError("{}: --header and --no-header apply only to CSV and to JSON lists",
                       source.get_label());
    }
    format_ = format;
  }

  SampledFile read_file(const fs::path& file, Sample& sample) {
    ByteSource source(file);
    const std::string extension = to_lower(strip_compression_extension(file).extension().string());
    const std::optional<FileFormat> named_format = get_format_by_extension(extension);
    const std::string_view head = source.get_head();
    if (head.empty()) {
      sample.throw_empty(is_standard_input(file) ? "standard input is empty; pipe the data in"
                                                 : "the file is empty");
    }
    if (named_format == FileFormat::kParquet || (head.starts_with("PAR1") && head.contains('\0'))) {
      set_format(FileFormat::kParquet, source);
      if (source.is_compressed() || !is_rereadable(file)) {
        throw InputError("{}: Parquet needs random access; save it as an uncompressed file first",
                         source.get_label());
      }
      return read_parquet_records(file, sample);
    }
    require_text(source, {.extension = extension,
                          .has_text_extension = named_format.has_value(),
                          .has_encoding = options_->encoding.has_value()});
    TextStream text(source, options_->encoding);
    set_format(named_format ? *named_format : detect_text_format(text), source);
    SampledFile result = read_text(text, sample, named_format.has_value());
    result.bytes_seen = source.get_bytes_read();
    if (sample.get_header_candidate() && options_->has_header != false) {
      apply_header_line(
          *sample.get_header_candidate(),
          {.keep_tuples = user_type_ != nullptr && user_type_->kind == TypeKind::kTuple,
           .is_forced = options_->has_header == true},
          result);
    }
    return result;
  }

  SampledFile read_text(TextStream& text, Sample& sample, bool has_known_extension) {
    if (format_ == FileFormat::kJson) {
      return read_json_records(text, sample);
    }
    if (format_ == FileFormat::kCsv) {
      return read_csv_records(text, sample,
                              {.has_header = options_->has_header,
                               .has_table_extension = has_known_extension,
                               .user_type = user_type_},
                              table_);
    }
    return format_ == FileFormat::kYaml ? read_yaml_records(text, sample)
                                        : read_toml_records(text, sample);
  }

  const DataOptions* options_;
  Sample* sample_;
  const Type* user_type_;
  std::optional<FileFormat> format_;
  // Of the first of several files that has records.
  std::string first_label_;
  std::set<std::string> note_texts_;
  CsvTable table_;
};

}  // namespace

SampledFile read_records(const DataOptions& options, Sample& sample) {
  return InputReader(options, sample).read();
}

}  // namespace serbench::input
