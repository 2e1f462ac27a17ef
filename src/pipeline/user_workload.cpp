#include <algorithm>

#include "datasets/variants.hpp"
#include "pipeline/workload.hpp"

namespace serbench {
namespace {

class UserWorkload final : public Workload {
 public:
  UserWorkload(const UserDataset& dataset, const Config& config, std::vector<std::size_t> counts)
      : Workload(config), dataset_(&dataset), counts_(std::move(counts)) {}

  std::list<Cell> make_cells() const override {
    std::list<Cell> cells;
    const auto is_requested = [&](std::size_t n) { return std::ranges::contains(counts_, n); };
    for (const UserDataset::View& view : dataset_->views()) {
      for (const std::size_t n : view.counts) {
        if (is_requested(n) || std::ranges::none_of(view.counts, is_requested)) {
          cells.push_back(make_cell(view, n));
        }
      }
    }
    return cells;
  }

  AuditData make_audit_data(const DataType& type) const override {
    DataType compiled = type;
    compiled.name = dataset_->view_of(type).compiled->name;
    return {std::move(compiled), config().seed, dataset_->instances()};
  }

  std::vector<const DataType*> list_build_types(const Runner& runner,
                                                const std::string& /*data_set*/) const override {
    std::vector<const DataType*> types;
    for (const UserDataset::View& view : dataset_->views()) {
      const auto runs_view = [&](const RowSpec& row) { return runs(row, view.type); };
      if ((!view.whole_table || std::ranges::any_of(runner.rows, runs_view)) &&
          !std::ranges::contains(types, view.compiled)) {
        types.push_back(view.compiled);
      }
    }
    return dataset_->find_codegen_limit() ? std::vector<const DataType*>() : types;
  }

  // A whole table goes to the rows that run the columnar data set, and to no other.
  bool runs(const RowSpec& row, const DataType& type) const override {
    if (is_for_any_row(type)) {
      return Workload::runs(row, type);
    }
    return std::ranges::contains(config().get_data_sets(row), "columnar");
  }

  bool is_for_any_row(const DataType& type) const override {
    return !dataset_->view_of(type).whole_table;
  }

  std::optional<std::string> find_unsupported_reason(const RowSpec& row,
                                                     const DataType& type) const override {
    return dataset_->find_unsupported_reason(row, type);
  }

  std::optional<std::string> find_codegen_limit(const RowSpec& row,
                                                const DataType& type) const override {
    return dataset_->needs_code(row, dataset_->view_of(type)) ? dataset_->find_codegen_limit()
                                                              : std::nullopt;
  }

 private:
  Cell make_cell(const UserDataset::View& view, std::size_t n) const {
    Cell cell{.type = &view.type, .n = n, .pool = dataset_->pool(view, n, config().pool)};
    if (!view.whole_table && !dataset_->options().replay) {
      cell.variant_count = append_variants(cell.pool, *view.compiled, n, dataset_->instances(),
                                           config().pool, config().seed);
    }
    return cell;
  }

  const UserDataset* dataset_;
  std::vector<std::size_t> counts_;
};

}  // namespace

std::unique_ptr<Workload> make_user_workload(const UserDataset& dataset, const Config& config,
                                             std::vector<std::size_t> counts) {
  return std::make_unique<UserWorkload>(dataset, config, std::move(counts));
}

}  // namespace serbench
