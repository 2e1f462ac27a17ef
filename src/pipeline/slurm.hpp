#pragma once

#include "pipeline/run.hpp"

namespace serbench {

// Runs the shards as an exclusive job array, waits for it, and returns the parent of their
// directories. Without `shards`, there is one for each cell up to a limit.
fs::path run_on_slurm(const RunSpec& run_spec, const Destination& destination,
                      std::optional<std::size_t> shards);

}  // namespace serbench
