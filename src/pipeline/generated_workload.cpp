#include <algorithm>

#include "pipeline/workload.hpp"

namespace serbench {
namespace {

class GeneratedWorkload final : public Workload {
 public:
  GeneratedWorkload(const Config& config, TypeChoice types)
      : Workload(config), types_(std::move(types)) {}

  std::list<Cell> make_cells() const override {
    std::list<Cell> cells;
    for (const auto& [type, counts] : types_.chosen) {
      for (const std::size_t n : counts) {
        cells.push_back(
            {.type = type, .n = n, .pool = make_pool(*type, n, config().seed, config().pool)});
      }
    }
    return cells;
  }

  AuditData make_audit_data(const DataType& type) const override { return {type, config().seed}; }

  std::vector<const DataType*> list_build_types(const Runner& runner,
                                                const std::string& data_set) const override {
    // An out-of-tree adapter may name any type of the data set.
    const bool chosen_only = runner.built_in && runner.language->compile_on_demand;
    std::vector<const DataType*> types;
    for (const DataType& type : types_.known) {
      if (chosen_only && !std::ranges::contains(types_.chosen, &type, &ChosenType::type)) {
        continue;
      }
      const auto supports_type = [&](const RowSpec& row) {
        return !row.find_unsupported_reason(type);
      };
      if (type.data_set == data_set && std::ranges::any_of(runner.rows, supports_type)) {
        types.push_back(&type);
      }
    }
    return types;
  }

 private:
  TypeChoice types_;
};

}  // namespace

std::unique_ptr<Workload> make_generated_workload(const RunSpec& run_spec, const Config& config,
                                                  const Mode& mode) {
  return std::make_unique<GeneratedWorkload>(config, choose_types(run_spec, config, mode));
}

}  // namespace serbench
