// What a run measures on: values generated for types, or a user's data.
#pragma once

#include <list>
#include <memory>
#include <optional>

#include "pipeline/run_spec.hpp"
#include "sampling/benchmark.hpp"
#include "validation/audit_data.hpp"

namespace serbench {

class Workload {
 public:
  explicit Workload(Config config) : config_(std::move(config)) {}
  Workload(const Workload&) = delete;
  Workload& operator=(const Workload&) = delete;
  virtual ~Workload() = default;

  // Their types are the workload's.
  virtual std::list<Cell> make_cells() const = 0;
  virtual AuditData make_audit_data(const DataType& type) const = 0;
  // Those that a build of the runner holds. None for the untyped build.
  virtual std::vector<const DataType*> list_build_types(const Runner& runner,
                                                        const std::string& data_set) const = 0;

  // Whether the configuration gives the type to the row.
  virtual bool runs(const RowSpec& row, const DataType& type) const;
  // Whether any row that a filter names gets the type all the same.
  virtual bool is_for_any_row(const DataType& type) const;
  // Why the row's format cannot hold the type, if it cannot.
  virtual std::optional<std::string> find_unsupported_reason(const RowSpec& row,
                                                             const DataType& type) const;
  // Why the code that the row needs is not generated, if it is not.
  virtual std::optional<std::string> find_codegen_limit(const RowSpec& row,
                                                        const DataType& type) const;
  // Whether `--io opt-in` times the row's stream API.
  bool opts_into_streams(const RowSpec& row) const;

 protected:
  const Config& config() const { return config_; }

 private:
  Config config_;
};

std::unique_ptr<Workload> make_generated_workload(const RunSpec& run_spec, const Config& config,
                                                  const Mode& mode);
// Keeps a reference to `own`. `counts` narrows each view's values of N, where it has any of them.
std::unique_ptr<Workload> make_user_workload(const UserDataset& own, const Config& config,
                                             std::vector<std::size_t> counts);

}  // namespace serbench
