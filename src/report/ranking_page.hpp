#pragma once

#include "report/notices.hpp"
#include "report/page.hpp"

namespace serbench {

struct PageOptions {
  Page::Style style = Page::Style::kTerminal;
  std::string scope{kEndToEndScope};
  // Adds the size and time under this codec, and makes a table for each N.
  std::optional<std::string> codec;
  // A table for each cell, with its rows' children, in place of the summaries.
  bool cells = false;
};

std::string format_ranking_page(const Report& report, const PageOptions& options);

// The following functions are shared with the page of --link.

// Names the cells that a table's figures are a mean of.
std::string describe_basis(std::span<const CellKey> cells);
std::string describe_partial_rows(const std::vector<std::string>& rows);
// Returns "-" for the baseline.
std::string format_rank(std::size_t rank, const Result& result);
// Adds the notices that a run is unfinished or lacks shards.
void add_header(Page& page, std::span<const Notice> notices);
// Adds the rows that are not ranked, the other notices, and a line for each run.
void add_footer(Page& page, const Report& report, const std::string& scope,
                std::span<const Notice> notices);

// Returns the provisional table that precedes a long run.
std::string format_preview_page(const Report& report);

}  // namespace serbench
