// Interop matrices as JSON and for the terminal.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "compliance/interop.hpp"
#include "report/page.hpp"

namespace serbench {

// `source_arguments` are those of format_rerun_command.
Json make_matrix_json(const InteropMatrix& matrix,
                      const std::vector<std::string>& source_arguments);

// Unless `detailed`, failures with the same id, field and cause share a block, and the blocks for
// edge values are limited in number.
void add_interop_section(Page& page, std::span<const InteropMatrix> matrices,
                         const std::vector<std::string>& source_arguments, bool detailed);

}  // namespace serbench
