// Turns a user's file into the cells to benchmark. docs/own-data.md describes them.
#pragma once

#include <list>
#include <optional>
#include <set>
#include <vector>

#include "catalog/manifest.hpp"
#include "datasets/pool.hpp"
#include "input/user_data.hpp"

namespace serbench {

struct UserDataOptions {
  // load_user_dataset sets its type and seed from the RunSpec.
  DataOptions source;
  // The projection of a flat table.
  std::vector<std::string> columns;
  std::optional<fs::path> save_type;
  // Pools hold only the file's own instances, however few, and no variants.
  bool replay = false;
  // No code is generated for a type with more fields.
  std::size_t max_fields = 1000;
  // Field names, and other names of the schema, may be stored.
  bool keep_names = false;
  // Values and map keys may be stored too. It is set only together with `keep_names`.
  bool keep_values = false;
};

class UserDataset {
 public:
  // One way to measure the data: as its instances, as a whole table, or as a projection of that.
  struct View {
    // The type under the name that reports show.
    DataType type;
    // The type under the name that runners are built with.
    const DataType* compiled = nullptr;
    // The batch sizes (N) to benchmark.
    std::vector<std::size_t> counts;
    bool whole_table = false;
  };

  // Reads the file and applies --save-type. Each N in `counts` requires N distinct instances.
  UserDataset(UserDataOptions options, const std::vector<std::size_t>& counts);
  UserDataset(const UserDataset&) = delete;
  UserDataset& operator=(const UserDataset&) = delete;
  ~UserDataset() = default;

  const UserDataOptions& options() const { return options_; }
  // The instances come first.
  const std::list<View>& views() const { return views_; }
  const View& view_of(const DataType& type) const;
  // Distinct, and in random order.
  std::span<const std::string> instances() const { return distinct_; }
  // Sentences about the cells, with no text from the file.
  const std::vector<std::string>& summary() const { return summary_; }
  const std::vector<input::Note>& notes() const { return notes_; }
  // The notes' sentences for the terminal, which name fields.
  std::vector<std::string> get_note_texts() const { return input::get_note_texts(notes_); }

  Pool pool(const View& view, std::size_t n, PoolLimits limits) const;

  // The reason why the row's format cannot represent the type or its values, if any.
  std::optional<std::string> find_unsupported_reason(const RowSpec& row,
                                                     const DataType& type) const;
  // The reason why no code is generated for the type, if it exceeds --max-fields.
  std::optional<std::string> find_codegen_limit() const;
  // Whether the row would write other bytes, or do other work, without code for the type.
  bool needs_code(const RowSpec& row, const View& view) const;

 private:
  // The reason why no batch of `n` instances can be made, if any.
  std::optional<std::string> find_batch_size_problem(std::size_t n) const;
  void add_instances(DataType type);
  void choose_counts(const std::vector<std::size_t>& requested_counts, std::size_t table_rows);
  void add_table(const UserData& data, std::size_t rows);

  UserDataOptions options_;
  std::list<DataType> compiled_;
  std::list<View> views_;
  std::vector<std::string> distinct_;
  // In the file's order, repeats included.
  std::vector<std::string> table_;
  std::set<std::string> features_;
  std::vector<std::string> summary_;
  std::vector<input::Note> notes_;
};

}  // namespace serbench
