#include "pipeline/user_dataset.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <unordered_set>

#include "build/templates/shape.hpp"
#include "datasets/type_file.hpp"
#include "input/input_files.hpp"
#include "serbench/wire.hpp"
#include "support/error.hpp"
#include "validation/disclosure.hpp"

namespace serbench {
namespace {

constexpr std::size_t kMaxTableRows = 100'000;
// The maximum wire-encoded size of a batch or a table.
constexpr std::size_t kMaxBatchBytes = std::size_t{16} << 20U;

// Collects the features that some formats lack and that depend on values rather than on the type.
void add_features(const Value& value, std::set<std::string>& features) {
  if (value.is<Value::Map>()) {
    for (const auto& [key, member] : value.as<Value::Map>()) {
      if (key.text().contains('\0')) {
        features.insert("nul_in_key");
      }
      add_features(member, features);
    }
  } else if (value.is<Value::List>()) {
    for (const Value& item : value.as<Value::List>()) {
      add_features(item, features);
    }
  } else if (value.is<Numbers>()) {
    add_features(unpack(value.as<Numbers>()), features);
  } else if (value.is<std::string>() && value.text().contains('\0')) {
    features.insert("nul_in_text");
  } else if (value.is<double>() && !std::isfinite(value.as<double>())) {
    features.insert("not_finite");
  }
}

bool has_nul_in_field_name(const Type& type) {
  return std::ranges::any_of(type.members, [](const Member& member) {
    return member.name.contains('\0') || has_nul_in_field_name(member.type);
  });
}

std::string summarize_records(const UserData& data, std::size_t distinct_count) {
  if (data.replayed) {
    return "It is a single document.";
  }
  return fmt::format("{} of {} records are used ({} distinct).",
                     fmt::group_digits(data.instances.size()), fmt::group_digits(data.records_seen),
                     fmt::group_digits(distinct_count));
}

std::vector<std::string> remove_duplicate_instances(const std::vector<std::string>& instances) {
  std::unordered_set<std::string_view> seen;
  std::vector<std::string> distinct;
  std::ranges::copy_if(instances, std::back_inserter(distinct),
                       [&](const std::string& instance) { return seen.insert(instance).second; });
  return distinct;
}

// The number of leading instances, up to `max_count`, whose total size is within kMaxBatchBytes.
std::size_t count_batchable_instances(const std::vector<std::string>& instances,
                                      std::size_t max_count) {
  std::size_t count = 0;
  for (std::size_t bytes = 0; count < std::min(max_count, instances.size()); ++count) {
    bytes += instances[count].size();
    if (bytes > kMaxBatchBytes) {
      break;
    }
  }
  return count;
}

void save_type_file(const DataType& type, const fs::path& file) {
  const std::string text = type_file_text(type);
  if (fs::exists(file) && read_file(file) != text) {
    throw InputError("--save-type: {} exists with different content, and is never overwritten",
                     file.string());
  }
  write_file(fs::absolute(file), text);
}

// Reports identify a type by its name, so it must differ from those of the built-in types.
std::string make_unique_type_name(const std::string& name) {
  std::vector<std::string> builtin_names;
  for (const DataType& type : load_builtin_types()) {
    builtin_names.push_back(type.name);
  }
  const bool is_taken =
      matches_filter(builtin_names, name) || matches_filter(builtin_names, name + "_table");
  return is_taken ? "own_" + name : name;
}

}  // namespace

UserDataset::UserDataset(UserDataOptions options, const std::vector<std::size_t>& counts)
    : options_(std::move(options)) {
  const UserData data = load_user_data(options_.source);
  if (!options_.columns.empty() && !data.flat_table) {
    throw InputError(
        "--columns requires a flat table (two or more records of scalar fields), but {} is not one",
        input::get_input_label(options_.source.files));
  }
  notes_ = data.notes;
  distinct_ = remove_duplicate_instances(data.instances);
  for (const std::string& instance : distinct_) {
    add_features(wire::decode(instance), features_);
  }
  if (data.type.root.kind == TypeKind::kTuple) {
    features_.insert("list_at_top");
  }
  if (has_nul_in_field_name(data.type.root)) {
    features_.insert("nul_in_key");
  }
  summary_ = {summarize_records(data, distinct_.size())};
  add_instances(data.type);
  if (find_codegen_limit()) {
    summary_.push_back(fmt::format(
        "Its {0} fields exceed --max-fields {1}, so only DOM rows run, and only in the library "
        "scope; --max-fields {0} times every row end to end.",
        count_fields(data.type.root), options_.max_fields));
  }
  const std::size_t rows =
      data.flat_table ? count_batchable_instances(data.instances, kMaxTableRows) : 0;
  if (!counts.empty()) {
    choose_counts(counts, rows);
  }
  if (rows > 1 &&
      (counts.empty() || std::ranges::contains(counts, rows) || !options_.columns.empty())) {
    add_table(data, rows);
  }
  if (options_.save_type) {
    save_type_file(data.type, *options_.save_type);
  }
}

std::optional<std::string> UserDataset::find_batch_size_problem(std::size_t n) const {
  const std::size_t max_count = std::max(1UZ, count_batchable_instances(distinct_, n));
  if (max_count == n) {
    return {};
  }
  return fmt::format(
      "N = {0} requires {0} distinct instances within {1} MiB, but the input has {2}", n,
      kMaxBatchBytes >> 20U, max_count);
}

void UserDataset::add_instances(DataType type) {
  if (!options_.keep_names) {
    type.description.clear();
    // A message's name is text from the schema, and the schema file's name is not.
    if (options_.source.proto) {
      type.name = to_lower(fs::path(options_.source.proto->file).stem().string());
    }
  }
  type.name = make_unique_type_name(type.name);
  type.data_set = kCustomDataSet;
  std::erase_if(type.counts, [&](std::size_t n) {
    const std::optional<std::string> problem = find_batch_size_problem(n);
    if (problem) {
      summary_.push_back(*problem + ", so it is skipped.");
    }
    return problem.has_value();
  });
  if (type.counts.empty()) {
    type.counts = {1};
  }
  // With a fixed type name, files that have the same schema share their builds.
  DataType& compiled = compiled_.emplace_back(type);
  compiled.name = "data";
  views_.push_back({.type = type, .compiled = &compiled, .counts = type.counts});
}

// An N that equals the table's row count selects the table instead of a batch.
void UserDataset::choose_counts(const std::vector<std::size_t>& requested_counts,
                                std::size_t table_rows) {
  View& view = views_.front();
  view.counts.clear();
  for (const std::size_t n : std::set(std::from_range, requested_counts)) {
    if (n == table_rows && !std::ranges::contains(view.type.counts, n)) {
      continue;
    }
    if (const std::optional<std::string> problem = find_batch_size_problem(n)) {
      throw InputError("{}: {}", input::get_input_label(options_.source.files), *problem);
    }
    view.counts.push_back(n);
  }
  view.type.counts.append_range(view.counts);
  compiled_.front().counts = view.type.counts;
}

void UserDataset::add_table(const UserData& data, std::size_t rows) {
  auto order = std::ranges::to<std::vector>(std::views::iota(0UZ, rows));
  std::ranges::sort(order, {}, [&](std::size_t index) { return data.positions.at(index); });
  for (const std::size_t index : order) {
    table_.push_back(data.instances[index]);
  }
  summary_.push_back(
      fmt::format("It is a flat table, so {} of its {} rows are also benchmarked as one table.",
                  rows, data.records_seen));
  compiled_.front().counts.push_back(rows);
  DataType table = views_.front().type;
  const std::string name = table.name;
  table.name = name + "_table";
  table.description = "The rows as one table.";
  table.counts = {rows};
  table.tabular = true;
  table.ranked_alone = true;
  views_.push_back(
      {.type = table, .compiled = &compiled_.front(), .counts = {rows}, .whole_table = true});
  if (options_.columns.empty()) {
    return;
  }
  const auto known = std::ranges::to<std::vector<std::string>>(
      table.root.members | std::views::transform(&Member::name));
  for (const std::string& column : options_.columns) {
    table.part.columns.push_back(
        std::ranges::contains(known, column) ? column : resolve_name("column", column, known));
  }
  table.name = name + "_columns";
  const std::vector<std::string> stored_columns =
      (options_.keep_names ? table : anonymize_type(table)).part.columns;
  table.description =
      fmt::format("The same table, read back as {}.", fmt::join(stored_columns, ", "));
  DataType& compiled = compiled_.emplace_back(table);
  compiled.name = "columns";
  views_.push_back(
      {.type = std::move(table), .compiled = &compiled, .counts = {rows}, .whole_table = true});
}

const UserDataset::View& UserDataset::view_of(const DataType& type) const {
  return *std::ranges::find(views_, &type, [](const View& view) { return &view.type; });
}

Pool UserDataset::pool(const View& view, std::size_t n, PoolLimits limits) const {
  return make_pool_from(*view.compiled, n, view.whole_table ? table_ : distinct_, limits);
}

std::optional<std::string> UserDataset::find_unsupported_reason(const RowSpec& row,
                                                                const DataType& type) const {
  for (const std::string& feature : features_) {
    if (row.gaps.lacks.contains(feature)) {
      return row.gaps.lacks.at(feature);
    }
  }
  return row.find_unsupported_reason(type);
}

std::optional<std::string> UserDataset::find_codegen_limit() const {
  const std::size_t fields = count_fields(compiled_.front().root);
  if (fields <= options_.max_fields) {
    return {};
  }
  return fmt::format(
      "requires generated code, and the type's {0} fields exceed --max-fields {1}; pass "
      "--max-fields {0} to build it",
      fields, options_.max_fields);
}

bool UserDataset::needs_code(const RowSpec& row, const View& view) const {
  const DataType& type = view.type;
  const std::set<std::string> features = collect_features(type);
  return !row.runner->dom || type.tabular || !type.part.is_whole() ||
         !row.list_fallback_encodings(type.root).empty() ||
         features.contains(kind_name(TypeKind::kF32)) ||
         features.contains(kind_name(TypeKind::kShared));
}

}  // namespace serbench
