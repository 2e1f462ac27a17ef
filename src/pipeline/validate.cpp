#include "pipeline/validate.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "build/build_cost.hpp"
#include "catalog/reference_decoders.hpp"
#include "pipeline/time_estimate.hpp"
#include "platform/parallel.hpp"
#include "support/progress.hpp"
#include "validation/acceptance.hpp"
#include "validation/audit.hpp"
#include "validation/fidelity_check.hpp"

namespace serbench {
namespace {

// The benchmarks of one row and type, one for each batch size.
using TypeGroup = std::vector<ValidatedBenchmark*>;

std::vector<TypeGroup> group_by_row_and_type(ValidatedBenchmarks& benchmarks) {
  std::map<std::pair<const RowSpec*, const DataType*>, TypeGroup> groups;
  for (ValidatedBenchmark& benchmark : benchmarks) {
    if (benchmark.result.is_ok()) {
      groups[{benchmark.row.spec, benchmark.cell->type}].push_back(&benchmark);
    }
  }
  return std::ranges::to<std::vector>(std::views::values(groups));
}

std::vector<const RowSpec*> select_decoders(const RunPlan& plan, const RowSpec& row,
                                            const DataType& type) {
  const Workload& workload = *plan.datasets.workload;
  const Runner& writer = *row.runner;
  const auto can_decode = [&](const RowSpec& other) {
    const Runner& runner = *other.runner;
    // Nothing is fetched for a decoder, and no C++ is compiled for a row of another toolchain.
    return runner.language->toolchain == writer.language->toolchain &&
           (runner.environment.empty() || runner.environment == writer.environment) &&
           other.encoding == row.encoding && workload.runs(other, type) &&
           !workload.find_unsupported_reason(other, type) &&
           !workload.find_codegen_limit(other, type);
  };
  std::vector<const RowSpec*> decoders =
      select_reference_decoders(plan.catalog.rows(), row, {.can_decode = can_decode});
  // One decoder that reads the payloads suffices, so the cheapest is tried first.
  std::ranges::stable_sort(decoders, {}, estimate_typical_build_seconds);
  return decoders;
}

void copy_audit_result(const BenchmarkResult& audit_result, BenchmarkResult& result) {
  result.failure = audit_result.failure;
  result.checks = audit_result.checks;
  result.validates_utf8 = audit_result.validates_utf8;
  result.rejects_truncated = audit_result.rejects_truncated;
}

struct PendingAudit {
  TypeGroup benchmarks;
  Audit audit;
  std::vector<const RowSpec*> unused_decoders;
  bool finished = false;
};

}  // namespace

void add_decoder_builds(const RunPlan& plan, BuildSet& builds) {
  for (const Benchmark& benchmark : plan.benchmarks) {
    if (!benchmark.failure) {
      const DataType& type = *benchmark.cell->type;
      for (const RowSpec* decoder :
           select_decoders(plan, *benchmark.row, type) | std::views::take(1)) {
        builds.add_row(*decoder, type);
      }
    }
  }
}

ValidatedBenchmarks check_benchmark_fidelity(ValidatedBenchmarks benchmarks) {
  const FileLock lock = lock_machine(FileLock::Mode::kShared);
  run_in_parallel("Checking fidelity", benchmarks.size(), [&](std::size_t index) {
    auto& [key, cell, row, result] = benchmarks[index];
    if (result.is_ok()) {
      BenchmarkResult checked = check_pool_fidelity(row, cell->pool, cell->get_original_count());
      result.failure = std::move(checked.failure);
      result.facts = std::move(checked.facts);
      result.routes = std::move(checked.routes);
    }
  });
  return benchmarks;
}

ValidatedBenchmarks audit_benchmarks(ValidatedBenchmarks benchmarks, const RunPlan& plan,
                                     BuildSet& builds, CachePolicy cache_policy) {
  std::map<const DataType*, AuditData> data;
  std::vector<PendingAudit> pending;
  for (const TypeGroup& group : group_by_row_and_type(benchmarks)) {
    const BuiltRow& row = group.front()->row;
    if (!data.contains(row.type)) {
      data.emplace(row.type, plan.datasets.workload->make_audit_data(*row.type));
    }
    pending.push_back({.benchmarks = group,
                       .audit = {.row = row, .data = &data.at(row.type)},
                       .unused_decoders = select_decoders(plan, *row.spec, *row.type)});
  }
  // A further decoder is built only for the rows whose format the earlier ones did not confirm.
  while (!pending.empty()) {
    for (auto& [group, audit, unused_decoders, finished] : pending) {
      if (!unused_decoders.empty()) {
        audit.reference_decoders.push_back(
            builds.add_row(*unused_decoders.front(), *audit.row.type));
        unused_decoders.erase(unused_decoders.begin());
      }
    }
    builds.build_runners();
    const FileLock lock = lock_machine(FileLock::Mode::kShared);
    run_in_parallel("Auditing", pending.size(), [&](std::size_t index) {
      auto& [group, audit, unused_decoders, finished] = pending[index];
      const BenchmarkResult result =
          cache_policy == CachePolicy::kUse ? audit.run_cached() : audit.run();
      finished = unused_decoders.empty() || !needs_another_decoder(result);
      if (finished) {
        for (ValidatedBenchmark* benchmark : group) {
          copy_audit_result(result, benchmark->result);
        }
      }
    });
    std::erase_if(pending, [](const PendingAudit& each) { return each.finished; });
  }
  return benchmarks;
}

ValidatedBenchmarks check_benchmark_protocols(ValidatedBenchmarks benchmarks) {
  const FileLock lock = lock_machine(FileLock::Mode::kShared);
  const std::vector<TypeGroup> groups = group_by_row_and_type(benchmarks);
  run_in_parallel("Checking the protocol", groups.size(), [&](std::size_t index) {
    auto& [key, cell, row, result] = *groups[index].front();
    copy_audit_result(check_protocol(row, cell->pool), result);
  });
  return benchmarks;
}

ValidatedBenchmarks validate_benchmarks(const RunPlan& plan, BuildSet& builds) {
  add_decoder_builds(plan, builds);
  const TimeEstimate estimate = estimate_run_time(plan, builds);
  const LaterPhases after_builds(estimate.checks + estimate.timing);
  builds.build_runners();
  // The audit takes about half of the checks' time.
  const LaterPhases after_fidelity((estimate.checks / 2) + estimate.timing);
  ValidatedBenchmarks benchmarks = check_benchmark_fidelity(builds.attach_builds(plan.benchmarks));
  const LaterPhases after_audit(estimate.timing);
  return audit_benchmarks(std::move(benchmarks), plan, builds, CachePolicy::kUse);
}

}  // namespace serbench
