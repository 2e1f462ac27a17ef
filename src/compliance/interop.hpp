// Whether the rows of one encoding read each other's bytes.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compliance/case_file.hpp"
#include "compliance/interop_cause.hpp"
#include "compliance/score.hpp"
#include "pipeline/run_spec.hpp"

namespace serbench {

// A bounded range of a payload.
struct PayloadExcerpt {
  std::string data;
  std::size_t offset = 0;
  std::size_t payload_size = 0;
  bool is_text = false;
};

struct InteropFailure {
  // A data type's name, or the id of the roundtrip case that holds an edge value.
  std::string id;
  bool is_type = false;
  std::string observed;
  // As in $.items[3].sku; `$` if the failure cannot be narrowed to one field.
  std::string field = "$";
  InteropCause cause;
  // What the writer wrote, and what the reader's library writes for the same value.
  std::optional<PayloadExcerpt> writer_bytes;
  std::optional<PayloadExcerpt> reader_bytes;
  // The value of --type or --case that selects `id`.
  std::string filter_value;
};

struct InteropCell {
  Tally types;
  Tally edge_values;
  // A difference in layout that the two rows declare.
  std::string note;
  std::vector<InteropFailure> failures;
};

struct InteropMatrix {
  std::string format;
  std::string encoding;
  std::vector<const RowSpec*> rows;
  // By writer, then reader.
  std::vector<std::vector<InteropCell>> cells;
};

struct RowPair {
  const RowSpec* writer = nullptr;
  const RowSpec* reader = nullptr;
};

struct InteropOptions {
  // Fill only this cell.
  std::optional<RowPair> pair;
  bool with_types = true;
  bool with_edge_values = true;
  Session::Seconds case_timeout{};
};

// On the selected data types, with typed builds, and on the values of the roundtrip cases.
std::vector<InteropMatrix> run_interop(const RunSpec& run_spec,
                                       const ComplianceRunner& compliance_runner,
                                       std::span<const RowResult> rows, const CaseCatalog& catalog,
                                       const InteropOptions& options);

}  // namespace serbench
