// Compares a row's results with its inputs, for the fidelity check, the audit and the sampler.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "datasets/pool.hpp"
#include "protocol/launch.hpp"

namespace serbench {

// The evidence of a failed check, or nothing if it passed.
using Fault = std::optional<Diagnostic>;

// Compares decoded values with the first inputs of the pool.
Fault find_first_difference(const BuiltRow& row, const Pool& pool,
                            std::span<const std::string> values);

// Returns a fault unless `payloads` decode to the first inputs of the pool.
Fault check_decoding(Launch& launch, const RouteId& route, const Pool& pool,
                     std::span<const std::string> payloads);

// Returns a fault unless `kept`, the last result of a timed loop, is correct for input `index`.
Fault check_kept(Launch& launch, const Work& work, const Pool& pool, std::size_t index,
                 const std::string& kept);

// Adds the route to the evidence, unless it is library/bytes.
Diagnostic append_route(const RouteId& route, const Diagnostic& evidence);

}  // namespace serbench
