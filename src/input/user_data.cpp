#include "input/user_data.hpp"

#include <algorithm>
#include <cctype>

#include "datasets/random.hpp"
#include "datasets/type_file.hpp"
#include "input/formats/readers.hpp"
#include "input/inference/conform.hpp"
#include "input/inference/infer.hpp"
#include "input/input_files.hpp"
#include "input/notes.hpp"
#include "input/plain.hpp"
#include "input/proto/proto_records.hpp"
#include "platform/interrupt.hpp"
#include "serbench/wire.hpp"
#include "support/error.hpp"

namespace serbench {
namespace input {
namespace {

// A top level that is not a record or a tuple is wrapped in a record with this one field.
constexpr std::string_view kWrapperField = "value";

bool is_table_row(const Type& type) {
  const auto is_cell = [](const Member& field) {
    const Type& cell_type =
        field.type.kind == TypeKind::kNullable ? field.type.element() : field.type;
    return cell_type.kind < TypeKind::kRecord;
  };
  return type.kind == TypeKind::kRecord && !type.members.empty() &&
         std::ranges::all_of(type.members, is_cell);
}

// Whether the type from --type is the wrapper record that inference would have added.
bool is_wrapper(const Type& root, const std::vector<Record>& records) {
  if (root.kind != TypeKind::kRecord || root.members.size() != 1 ||
      root.members.front().name != kWrapperField || root.members.front().omittable) {
    return false;
  }
  const bool holds_objects = collect_features(root.element()).contains(kind_name(TypeKind::kMap));
  return std::ranges::any_of(records, [&](const Record& record) {
    const Value& value = record.value;
    return !value.is<Value::Map>() ||
           (holds_objects && (value.as<Value::Map>().size() != 1 || !value.find(kWrapperField)));
  });
}

class UserDataLoader {
 public:
  explicit UserDataLoader(const DataOptions& options) : options_(&options), sample_(options) {
    for (const std::string& text : options.exclude) {
      if (excluded_.emplace_back("--exclude", text).steps.empty()) {
        excluded_.back().fail("--exclude cannot remove the root");
      }
    }
  }

  UserData load() {
    input_ = read_records(*options_, sample_);
    data_.bytes_seen = input_.bytes_seen;
    data_.records_seen = sample_.get_record_count() - input_.header_count;
    data_.replayed = input_.records.size() == 1;
    add_summary_note();
    remove_duplicates_and_exclusions();
    if (options_->proto) {
      data_.type = parse_proto_records(*options_->proto, sample_, input_.records, data_.notes);
    } else if (options_->type) {
      apply_declared_type();
    } else {
      infer_type();
    }
    data_.flat_table = !data_.replayed && !wrapped_ && is_table_row(data_.type.root);
    encode_instances();
    return std::move(data_);
  }

 private:
  // `arguments` must hold no text from the file.
  template <class... Arguments>
  void add_note(NoteEffect effect, fmt::format_string<Arguments...> format,
                Arguments&&... arguments) {
    data_.notes.push_back(
        make_note(effect, fmt::format(format, std::forward<Arguments>(arguments)...)));
  }

  void add_summary_note() {
    const std::size_t sampled_count = input_.records.size();
    add_note(NoteEffect::kObservation, "{}: {} in {}{}", input_.format,
             format_count(data_.records_seen, "record"), format_count(data_.bytes_seen, "byte"),
             sampled_count < data_.records_seen
                 ? fmt::format(", of which {} sampled", fmt::group_digits(sampled_count))
                 : "");
    data_.notes.append_range(input_.notes);
  }

  void remove_duplicates_and_exclusions() {
    std::size_t duplicate_count = 0;
    std::size_t first_line = 0;
    for (Record& record : input_.records) {
      first_line = duplicate_count == 0 ? record.line : first_line;
      duplicate_count += remove_duplicate_keys(record.value);
    }
    if (duplicate_count > 0) {
      add_note(NoteEffect::kChangesMeasurement,
               "{} replaced by the last value, first in the record at line {}",
               format_count(duplicate_count, "duplicate key"), first_line);
    }
    // Deeper paths and higher indices go first, so that removing one does not shift another's
    // target.
    std::ranges::stable_sort(excluded_, std::greater(), [](const Path& path) {
      return std::pair(path.steps.size(), path.steps.back().index);
    });
    std::set<std::string> applied_paths;
    for (Path& path : excluded_) {
      if (!applied_paths.insert(format_path(path.steps)).second) {
        continue;
      }
      for (Record& record : input_.records) {
        path.remove(record.value);
      }
      if (!path.matched()) {
        path.throw_no_match();
      }
    }
    if (!applied_paths.empty()) {
      add_note(NoteEffect::kChangesMeasurement, "{} excluded",
               format_count(applied_paths.size(), "path"));
    }
  }

  void apply_declared_type() {
    data_.type = *options_->type;
    Type& root = data_.type.root;
    wrapped_ = is_wrapper(root, input_.records);
    for (const Path& path : excluded_) {
      // An index is not removed from the type: a tuple saved with the same --exclude already lacks
      // it.
      if (path.steps.back().kind == Step::Kind::kKey) {
        path.remove(wrapped_ ? root.members.front().type : root);
      }
    }
  }

  void infer_type() {
    Values values;
    for (const Record& record : input_.records) {
      values.push_back(&record.value);
    }
    Inference inferred =
        infer(values, input_.declared ? &*input_.declared : nullptr, sample_.format_location(0));
    if (inferred.records_path && !options_->records) {
      const std::string description = fmt::format("To benchmark {} individually, add --records",
                                                  format_count(inferred.record_count, "record"));
      data_.notes.push_back({.text = description + " " + quote_shell_word(*inferred.records_path),
                             .description = description});
    }
    data_.notes.append_range(inferred.notes);
    data_.type = {.name = make_type_name(options_->files),
                  .data_set = std::string(kCustomDataSet),
                  .counts = data_.replayed ? std::vector{1UZ} : std::vector{1UZ, 100UZ},
                  .root = std::move(inferred.type)};
    Type& root = data_.type.root;
    wrapped_ = root.kind != TypeKind::kRecord && root.kind != TypeKind::kTuple;
    if (wrapped_) {
      add_note(NoteEffect::kChangesMeasurement,
               "The top level, of type {}, is wrapped in a record with the one field '{}'",
               kind_name(root.kind), kWrapperField);
      Type wrapper{.kind = TypeKind::kRecord};
      wrapper.members.push_back({.name = std::string(kWrapperField), .type = std::move(root)});
      root = std::move(wrapper);
    }
  }

  void encode_instances() {
    const Type& root = data_.type.root;
    std::vector<std::pair<std::size_t, std::string>> encoded;
    for (Record& record : input_.records) {
      check_interrupt();
      const std::string location = sample_.locate(record);
      std::string instance;
      wire::Writer writer(instance);
      if (wrapped_) {
        writer.begin_map(1);
        writer.key(kWrapperField);
      }
      writer.value(conform(std::move(record.value), wrapped_ ? root.element() : root, location));
      instance.shrink_to_fit();
      encoded.emplace_back(record.position, std::move(instance));
    }
    Random(options_->seed, "instances").shuffle(encoded);
    for (auto& [position, instance] : encoded) {
      data_.positions.push_back(position);
      data_.instances.push_back(std::move(instance));
    }
  }

  const DataOptions* options_;
  std::vector<Path> excluded_;
  Sample sample_;
  SampledFile input_;
  bool wrapped_ = false;
  UserData data_;
};

}  // namespace
}  // namespace input

UserData load_user_data(const DataOptions& options) {
  try {
    return input::UserDataLoader(options).load();
  } catch (const std::bad_alloc&) {
    throw InputError("{}: out of memory while reading the input",
                     input::get_input_label(options.files));
  }
}

}  // namespace serbench
