// The audit's checks, one for each way to breach the timing contract.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "validation/audit.hpp"
#include "validation/round_trip.hpp"

namespace serbench {

struct Verdict {
  CheckVerdict kind = CheckVerdict::kNotApplicable;
  Diagnostic evidence;
};

Verdict make_passed(Diagnostic evidence);
Verdict make_failed(Diagnostic evidence);
// The row could commit the breach, but the check, or a part of it, could not have detected that.
Verdict make_not_checked(Diagnostic reason);
// The row does not do, or declares an exception to, what the check is about.
Verdict make_not_applicable(Diagnostic reason);
// For a check with several parts. A failed part decides the verdict, then one that was not checked.
Verdict combine_verdicts(const Verdict& first, const Verdict& second);

// What the checks of one row share for one pair of pools.
class CheckContext {
 public:
  struct RoutePayloads {
    RouteId route;
    Blobs payloads;
  };

  // Starts the writer launch and round-trips the writer pool in it. Throws RunnerError.
  CheckContext(const Audit& audit, const PoolPair& pools);

  // Returns the writer launch, bound to whatever the previous check left.
  Launch& get_writer();
  // After an error the process may be unusable, so `get_writer` then starts a new one.
  void discard_writer() { writer_.reset(); }
  // Returns the combined verdict of `check` on every route. The check generates its own inputs,
  // which may exceed a library's limits, so an error makes the verdict `not checked`.
  Verdict check_each_route(const std::function<Verdict(const RouteId&)>& check);

  const Audit& audit;
  const PoolPair& pools;
  RowFacts facts;
  // Of the writer pool. The route library/bytes comes first, and stream routes last.
  std::vector<RoutePayloads> encoded;
  Fault round_trip_fault;
  Fault timed_loop_fault;
  // Some call takes so long that the timing checks should make as few as they can.
  bool has_slow_calls = false;
  // Incremented for each set of generated inputs, so that no two sets are equal.
  std::uint64_t next_seed = 0;

 private:
  std::unique_ptr<Launch> writer_;
};

Verdict check_fidelity(CheckContext& context);
Verdict check_cached_bytes(CheckContext& context);
Verdict check_stored_result(CheckContext& context);
Verdict check_timed_loop(CheckContext& context);
Verdict check_format(CheckContext& context);
Verdict check_borrowing(CheckContext& context);
Verdict check_deferred_parsing(CheckContext& context);
Verdict check_stream(CheckContext& context);

// For tabular types, and types that are read in part.
Verdict check_prepared_batch(CheckContext& context);
Verdict check_unread_part(CheckContext& context);
Verdict check_window(CheckContext& context);
Verdict check_view(CheckContext& context);

inline constexpr LaunchOptions kScrubFreedMemory{.scrub_freed_memory = true};
inline constexpr const char* kMemoryAccessDenied =
    "the kernel denies access to the runner's memory";

// Returns how many of `needles` are in the runner's memory, or nothing if access is denied.
std::optional<std::size_t> count_in_memory(const Launch& launch,
                                           std::span<const std::string> needles);
// The part of `cached bytes` that searches memory for payloads that were made in prepare.
Verdict check_prepared_payloads(const CheckContext& context);

}  // namespace serbench
