#include "validation/checks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "datasets/random.hpp"
#include "support/error.hpp"

namespace serbench {
namespace {

// Sets the context's `timed_loop_fault` and `has_slow_calls`.
void run_timed_loops(CheckContext& context, const RouteId& route) {
  constexpr double kSlowCallNs = 50e3;
  Launch& launch = context.get_writer();
  const Pool& pool = context.pools.writer_pool;
  Random random(0, pool.fingerprint + route.key());
  for (const Direction direction : kDirections) {
    const Work work{.route = route, .direction = direction, .count = pool.inputs.size()};
    const WindowPlan plan{.windows = 2, .keep = random.next_integer(work.count - 1)};
    const Timed timed = launch.time(work, plan);
    context.has_slow_calls |= std::ranges::min(timed.windows) > kSlowCallNs;
    if (!context.timed_loop_fault) {
      context.timed_loop_fault = check_kept(launch, work, pool, plan.keep, timed.kept);
    }
  }
}

}  // namespace

Verdict make_passed(Diagnostic evidence) {
  return {.kind = CheckVerdict::kPassed, .evidence = std::move(evidence)};
}

Verdict make_failed(Diagnostic evidence) {
  return {.kind = CheckVerdict::kFailed, .evidence = std::move(evidence)};
}

Verdict make_not_checked(Diagnostic reason) {
  return {.kind = CheckVerdict::kNotChecked, .evidence = std::move(reason)};
}

Verdict make_not_applicable(Diagnostic reason) {
  return {.kind = CheckVerdict::kNotApplicable, .evidence = std::move(reason)};
}

Verdict combine_verdicts(const Verdict& first, const Verdict& second) {
  for (const CheckVerdict kind :
       {CheckVerdict::kFailed, CheckVerdict::kNotChecked, CheckVerdict::kPassed}) {
    if (first.kind == kind || second.kind == kind) {
      return first.kind == kind ? first : second;
    }
  }
  return first;
}

CheckContext::CheckContext(const Audit& audit, const PoolPair& pools) : audit(audit), pools(pools) {
  Launch& launch = get_writer();
  facts = launch.facts();
  const Pool& pool = pools.writer_pool;
  std::vector<RouteId> routes = launch.prepare(pool.root, pool.inputs);
  std::ranges::stable_sort(routes, {}, &RouteId::is_stream);
  for (const RouteId& route : routes) {
    encoded.push_back({.route = route, .payloads = launch.encode(route, pool.inputs.size())});
    if (const Fault fault = check_decoding(launch, route, pool, encoded.back().payloads)) {
      round_trip_fault = append_route(route, *fault);
      return;
    }
  }
  for (const RouteId& route : routes) {
    run_timed_loops(*this, route);
  }
}

Launch& CheckContext::get_writer() {
  if (!writer_) {
    writer_ = std::make_unique<Launch>(audit.row);
  }
  return *writer_;
}

Verdict CheckContext::check_each_route(const std::function<Verdict(const RouteId&)>& check) {
  Verdict combined;
  for (const RoutePayloads& each : encoded) {
    Verdict verdict;
    try {
      verdict = check(each.route);
    } catch (const RunnerError& error) {
      discard_writer();
      verdict = make_not_checked("the row failed on the check's inputs: " + error.diagnostic());
    } catch (const InputError&) {
      verdict = make_not_checked("the check's inputs would exceed the size limit of a call");
    }
    verdict.evidence = append_route(each.route, verdict.evidence);
    combined = combine_verdicts(combined, verdict);
    if (combined.kind == CheckVerdict::kFailed) {
      break;
    }
  }
  return combined;
}

Verdict check_fidelity(CheckContext& context) {
  return context.round_trip_fault
             ? make_failed(*context.round_trip_fault)
             : make_passed(fmt::format("{} distinct inputs round-trip exactly on every route",
                                       context.pools.writer_pool.inputs.size()));
}

Verdict check_timed_loop(CheckContext& context) {
  return context.timed_loop_fault ? make_failed(*context.timed_loop_fault)
                                  : make_passed("the last result of each timed loop is correct");
}

Verdict check_borrowing(CheckContext& context) {
  if (context.audit.row.type->part.view) {
    return make_not_applicable("a view must borrow the input");
  }
  if (context.facts.borrows_input) {
    return make_not_applicable("the row declares borrows_input");
  }
  const Pool& pool = context.pools.writer_pool;
  Launch& launch = context.get_writer();
  launch.prepare(pool.root, pool.inputs);
  for (const auto& [route, payloads] : context.encoded) {
    Fault fault;
    try {
      fault = find_first_difference(launch.row(), pool, launch.decode_overwritten(route, payloads));
    } catch (const RunnerError& error) {
      fault = error.diagnostic();
    }
    if (fault) {
      context.discard_writer();
      return make_failed(append_route(route,
                                      "borrows_input is false, but the result changed when the "
                                      "input was overwritten after deserialize: " +
                                          *fault));
    }
  }
  return make_passed("overwriting the input after deserialize did not change the result");
}

}  // namespace serbench
