// Chooses the libraries that read another library's output, for the audit and for compliance.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "catalog/manifest.hpp"

namespace serbench {

struct ReferenceDecoderCriteria {
  // Whether a row of the writer's standard can read what the caller has for it.
  std::function<bool(const RowSpec&)> can_decode;
  // Qualified names of rows that go before all others, in this order.
  std::vector<std::string> preferred_rows;
};

// Returns at most three of `catalog_rows`, each of a different library and none of the writer's.
// The result depends only on the arguments, never on what is built, installed or selected.
//
// A candidate has the writer's standard. It is built in, ranked or preferred, and it is of the
// writer's language or of C++, whose toolchain is the core's own. Candidates are ordered by
// `preferred_rows`, then the writer's language first, then `reference_rank`, then build time.
std::vector<const RowSpec*> select_reference_decoders(std::span<const RowSpec* const> catalog_rows,
                                                      const RowSpec& writer,
                                                      const ReferenceDecoderCriteria& criteria);

// The manifest's estimate for a data set of typical size, whatever the build cache holds.
double estimate_typical_build_seconds(const RowSpec* row);

}  // namespace serbench
