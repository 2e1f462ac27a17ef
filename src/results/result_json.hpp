// The JSON form of a BenchmarkResult, as outcomes.jsonl and the cache of checks store it.
// Private detail is never encoded. The decoders throw KeyError.
#pragma once

#include "model/benchmark_key.hpp"
#include "model/benchmark_result.hpp"
#include "support/json.hpp"

namespace serbench {

class KeyBinder;

// These two are part of run.json too.
void bind_keys(KeyBinder& keys, RowFacts& facts);
void bind_keys(KeyBinder& keys, CellKey& cell);

// Both omit `parameters` if there are none.
Json encode_cell_key(CellKey cell);
Json encode_key(const BenchmarkKey& key);
BenchmarkKey decode_key(const Json& json);

Json encode_facts(RowFacts facts);
Json encode_checks(std::vector<CheckResult> checks);
// Returns `status`, `reason` and `signal`.
Json encode_status(std::optional<Failure> failure);
// Returns the members that are set, except `failure` and `facts`, so it can serve as a merge patch.
Json encode_measurements(BenchmarkResult result);

// Takes the union of the two objects above, with `facts` if it has them.
BenchmarkResult decode_result(const Json& json);

}  // namespace serbench
