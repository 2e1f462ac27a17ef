#pragma once

#include "report/report.hpp"
#include "report/row_facts.hpp"

namespace serbench {

// docs/results.md lists the keys. Covers both scopes unless `scope` is set. With `codec`, each
// summary is of one N and has compressed sizes.
Json encode_report(const Report& report, const std::optional<std::string>& scope,
                   const std::optional<std::string>& codec);

// The following functions are shared with the dashboard's data.

// One of `rows`, and the keys that it has whatever its status.
Json encode_parent_row(const Result& result);
Json encode_identity(const Result& result);

// Returns the value, or null.
Json encode_estimate(const std::optional<Estimate>& estimate);

Json encode_cells(std::span<const CellKey> cells);
Json encode_interval(const Estimate& estimate);
void add_figures(Json& entry, const Figures& figures);
void add_rank(Json& entry, const Rank& rank, const std::string& prefix);

}  // namespace serbench
