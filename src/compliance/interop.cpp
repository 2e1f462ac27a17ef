#include "compliance/interop.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "compliance/interop_exchange.hpp"
#include "pipeline/build_set.hpp"
#include "platform/parallel.hpp"

namespace serbench {
namespace {

// A row is in the matrix of its own encoding, and in that of each version with a separate encoding
// that it supports.
std::vector<InteropMatrix> make_empty_matrices(std::span<const RowResult> rows,
                                               const CaseCatalog& catalog) {
  std::map<std::pair<std::string, std::string>, std::vector<const RowSpec*>> groups;
  for (const RowResult& row : rows) {
    if (row.status != Status::kOk && row.status != Status::kUnsupported) {
      continue;
    }
    const RowSpec& spec = *row.spec;
    std::set<std::string> encodings{spec.encoding};
    for (const auto& version : catalog.spec_versions) {
      if (spec.untyped && version.format == spec.standard && !version.encoding.empty() &&
          supports_version(spec, version.version)) {
        encodings.insert(version.encoding);
      }
    }
    for (const std::string& encoding : encodings) {
      groups[{spec.standard, encoding}].push_back(&spec);
    }
  }
  std::vector<InteropMatrix> matrices;
  for (const auto& [key, members] : groups) {
    const std::vector<InteropCell> writer_cells(members.size());
    matrices.push_back({.format = key.first,
                        .encoding = key.second,
                        .rows = members,
                        .cells = std::vector(members.size(), writer_cells)});
  }
  return matrices;
}

std::vector<std::string> list_versions(const InteropMatrix& matrix, const CaseCatalog& catalog) {
  const bool is_row_encoding =
      std::ranges::contains(matrix.rows, matrix.encoding, &RowSpec::encoding);
  std::vector<std::string> versions;
  for (const auto& version : catalog.spec_versions) {
    if (version.format == matrix.format &&
        (version.encoding.empty() ? is_row_encoding : version.encoding == matrix.encoding)) {
      versions.push_back(version.version);
    }
  }
  return versions;
}

std::vector<const RowSpec*> list_rows(std::span<const InteropMatrix> matrices) {
  std::vector<const RowSpec*> rows;
  for (const InteropMatrix& matrix : matrices) {
    std::ranges::copy_if(matrix.rows, std::back_inserter(rows),
                         [&](const RowSpec* row) { return row->encoding == matrix.encoding; });
  }
  return rows;
}

// A type that is loaded from a file is named by the file's stem, and selected by its path.
std::string get_type_argument(const RunSpec& run_spec, const DataType& type) {
  const auto file = std::ranges::find_if(run_spec.types, [&](const std::string& argument) {
    return fs::path(argument).stem() == type.name;
  });
  return file == run_spec.types.end() ? type.name : *file;
}

bool has_no_exchange(const InteropMatrix& matrix) {
  return std::ranges::all_of(matrix.cells | std::views::join, [](const InteropCell& cell) {
    return cell.types.total + cell.edge_values.total == 0;
  });
}

}  // namespace

std::vector<InteropMatrix> run_interop(const RunSpec& run_spec,
                                       const ComplianceRunner& compliance_runner,
                                       std::span<const RowResult> rows, const CaseCatalog& catalog,
                                       const InteropOptions& options) {
  std::vector<InteropMatrix> matrices = make_empty_matrices(rows, catalog);
  const RunSettings settings = resolve_settings(run_spec, "smoke");
  const Datasets datasets = options.with_types ? load_datasets(run_spec, settings) : Datasets();
  const std::vector<Benchmark> benchmarks =
      options.with_types
          ? expand_benchmarks(list_rows(matrices), datasets, {.rows_are_named = true})
          : std::vector<Benchmark>();
  BuildSet builds(datasets, settings.config.limits, benchmarks);
  builds.build_runners();
  const std::vector<ValidatedBenchmark> built = builds.attach_builds(benchmarks);
  const FileLock lock = lock_machine(FileLock::Mode::kShared);
  run_in_parallel("Reading each other's bytes", matrices.size(), [&](std::size_t index) {
    InteropMatrix& matrix = matrices[index];
    MatrixContext context{
        .matrix = &matrix, .pair = options.pair, .versions = list_versions(matrix, catalog)};
    for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
      if (matrix.rows[row]->untyped) {
        context.untyped_sessions.try_emplace(row, compliance_runner.built(*matrix.rows[row]),
                                             options.case_timeout);
      }
    }
    for (const Cell& cell : datasets.cells) {
      exchange_type(context, built, cell, get_type_argument(run_spec, *cell.type));
    }
    for (const Case& each : catalog.cases) {
      if (options.with_edge_values && each.expect == Expect::kRoundtrip &&
          each.format == matrix.format) {
        exchange_edge_value(context, each);
      }
    }
  });
  if (options.pair) {
    std::erase_if(matrices, has_no_exchange);
  }
  return matrices;
}

}  // namespace serbench
