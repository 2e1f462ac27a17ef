#include "validation/audit.hpp"

#include <algorithm>
#include <functional>

#include "validation/cache.hpp"
#include "validation/checks.hpp"
#include "validation/input_validation.hpp"

namespace serbench {
namespace {

struct Check {
  const char* name;
  Verdict (*run)(CheckContext&);
  // Null if the check applies to every type.
  bool (*applies_to)(const DataType&) = nullptr;
  // Real values repeat and may contain their own encoding, so finding one in memory proves nothing.
  bool skips_user_data = false;
};

constexpr const char* kFidelityCheck = "fidelity";
constexpr const char* kFormatCheck = "format";

constexpr std::array kChecks{
    Check{.name = kFidelityCheck, .run = check_fidelity},
    Check{.name = "cached bytes", .run = check_cached_bytes, .skips_user_data = true},
    Check{.name = "stored result", .run = check_stored_result},
    Check{.name = "timed loop", .run = check_timed_loop},
    Check{.name = kFormatCheck, .run = check_format},
    Check{.name = "borrowing", .run = check_borrowing},
    Check{.name = "deferred parsing", .run = check_deferred_parsing, .skips_user_data = true},
    Check{.name = "stream", .run = check_stream, .skips_user_data = true},
    Check{.name = "prepared batch",
          .run = check_prepared_batch,
          .applies_to = [](const DataType& type) { return type.tabular; },
          .skips_user_data = true},
    Check{.name = "unread part",
          .run = check_unread_part,
          .applies_to =
              [](const DataType& type) { return type.part.window || !type.part.columns.empty(); }},
    Check{.name = "window",
          .run = check_window,
          .applies_to = [](const DataType& type) { return type.part.window.has_value(); }},
    Check{.name = "view",
          .run = check_view,
          .applies_to = [](const DataType& type) { return type.part.view.has_value(); }},
};

// Runs the check on one pair of pools. `result` holds its verdict on the earlier pairs.
void run_check(const Check& check, CheckContext& context, CheckResult& result) {
  const bool is_user_data = context.pools.is_user_data;
  if (context.round_trip_fault && result.name != kFidelityCheck) {
    result = {.name = check.name, .evidence = "the row is lossy"};
    return;
  }
  if (result.verdict == CheckVerdict::kFailed || (is_user_data && check.skips_user_data)) {
    return;
  }
  const Verdict verdict = check.run(context);
  if (verdict.kind > result.verdict || result.evidence.message.empty()) {
    const bool names_source =
        verdict.kind == CheckVerdict::kFailed && context.audit.data->has_user_data && !is_user_data;
    result.verdict = verdict.kind;
    result.evidence =
        (names_source ? "on values generated from the schema, " : "") + verdict.evidence;
  }
}

}  // namespace

BenchmarkResult Audit::run() const {
  BenchmarkResult result;
  std::vector<const Check*> checks;
  for (const Check& check : kChecks) {
    if (check.applies_to == nullptr || check.applies_to(*row.type)) {
      checks.push_back(&check);
      result.checks.push_back({.name = check.name});
    }
  }
  const auto has_failed = [](const CheckResult& check) {
    return check.verdict == CheckVerdict::kFailed;
  };
  try {
    for (const PoolPair& pools : data->pool_pairs) {
      CheckContext context(*this, pools);
      for (std::size_t index = 0; index < checks.size(); ++index) {
        run_check(*checks[index], context, result.checks[index]);
      }
      if (context.round_trip_fault) {
        break;
      }
    }
  } catch (const RunnerError& error) {
    result.failure = error.failure();
    // The other checks have not run on every pair of pools.
    std::erase_if(result.checks, std::not_fn(has_failed));
  }
  if (const auto check = std::ranges::find_if(result.checks, has_failed);
      check != result.checks.end()) {
    result.failure = {
        .kind = check->name == kFidelityCheck ? FailureKind::kMismatch : FailureKind::kBreach,
        .diagnostic = check->evidence};
  }
  if (result.is_ok()) {
    const auto generated = std::ranges::find(data->pool_pairs, false, &PoolPair::is_user_data);
    const InputValidation measured = measure_input_validation(row, generated->reader_pool);
    result.validates_utf8 = measured.validates_utf8;
    result.rejects_truncated = measured.rejects_truncated;
  }
  return result;
}

BenchmarkResult Audit::run_cached() const {
  std::string key = fmt::format("audit {} {} {} {} {}", row.build->fingerprint, row.spec->name,
                                data->fingerprint, row.type->tabular, row.private_data);
  key += row.with_streams ? " streams" : "";
  for (const BuiltRow& decoder : reference_decoders) {
    key += decoder.build->fingerprint + decoder.spec->name +
           decoder.build->failure.value_or("").message;
  }
  return get_cached_result(key, [this] { return run(); });
}

bool needs_another_decoder(const BenchmarkResult& result) {
  return std::ranges::any_of(result.checks, [](const CheckResult& check) {
    return check.name == kFormatCheck &&
           (check.verdict == CheckVerdict::kNotChecked || check.verdict == CheckVerdict::kFailed);
  });
}

}  // namespace serbench
