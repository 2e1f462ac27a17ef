#include "results/result_json.hpp"

#include <fmt/ranges.h>

#include <array>
#include <ranges>
#include <utility>

#include "results/json_binding.hpp"

namespace serbench {

void bind_keys(KeyBinder& keys, CellKey& cell) {
  keys.bind("type", cell.type, kRequired);
  keys.bind_count("n", cell.batch_size, kRequired);
  keys.bind("parameters", cell.parameters, kSparse);
}

void bind_keys(KeyBinder& keys, RowFacts::ContractException& exception) {
  keys.bind("kind", exception.kind, kRequired);
  keys.bind("reason", exception.reason, kRequired);
}

void bind_keys(KeyBinder& keys, RowFacts& facts) {
  keys.bind("version", facts.version);
  keys.bind("claims", facts.claims);
  keys.bind("options", facts.options);
  keys.bind("writer", facts.writer);
  keys.bind("reader", facts.reader);
  keys.bind("message", facts.message);
  keys.bind("fields", facts.fields);
  keys.bind("stream_mode", facts.stream_mode);
  keys.bind("reuses_buffer", facts.reuses_buffer);
  keys.bind("reuses_result", facts.reuses_result);
  keys.bind("borrows_input", facts.borrows_input);
  keys.bind("validates_input", facts.validates_input);
  keys.bind("exceptions", facts.exceptions);
}

void bind_keys(KeyBinder& keys, OperationResult& operation) {
  keys.bind("estimated_ns", operation.estimated_ns);
  keys.bind("allocations", operation.allocations);
  keys.bind("peak_bytes", operation.peak_bytes);
  keys.bind("p50_ns", operation.p50_ns);
  keys.bind("p95_ns", operation.p95_ns);
  keys.bind("p99_ns", operation.p99_ns);
}

void bind_keys(KeyBinder& keys, RouteResult& route) {
  keys.bind("scope", route.route.scope);
  keys.bind("io", route.route.io);
  keys.bind("size", route.size, kRequired);
  keys.bind("write", route.write, kRequired);
  keys.bind("read", route.read, kRequired);
}

void bind_keys(KeyBinder& keys, CompressionResult& compression) {
  keys.bind("ratio", compression.ratio, kRequired);
  keys.bind("compress_ns", compression.compress_ns, kRequired);
  keys.bind("decompress_ns", compression.decompress_ns, kRequired);
}

// Where the stored form differs from the member, the functions below convert the member to it,
// bind that, and convert it back. Only one of the conversions has an effect in each direction.

void bind_keys(KeyBinder& keys, CheckResult& check) {
  // By CheckVerdict. The key `unchecked` of the result distinguishes the first two.
  static constexpr auto kNames =
      std::to_array<std::string_view>({"not checked", "not checked", "passed", "failed"});
  std::string verdict(kNames.at(std::to_underlying(check.verdict)));
  keys.bind("check", check.name, kRequired);
  keys.bind("evidence", check.evidence.message, kRequired);
  keys.bind("verdict", verdict, kRequired);
  const auto* name = std::ranges::find(kNames, verdict);
  keys.expect("verdict", name != kNames.end(), "passed, failed or not checked");
  check.verdict = static_cast<CheckVerdict>(name - kNames.begin());
}

namespace {

void bind_failure(KeyBinder& keys, std::optional<Failure>& failure) {
  using enum FailureKind;
  static const std::string any_status = fmt::format("one of {}", fmt::join(kStatusNames, ", "));
  std::string status(get_status_name(failure ? failure->get_status() : Status::kOk));
  std::string reason = failure ? failure->diagnostic.message : "";
  keys.bind("status", status, kRequired);
  keys.expect("status", parse_status(status).has_value(), any_status);
  keys.bind("reason", reason, kRequired);
  // Migration: a run without the key `signal` has the signal only in `reason`.
  const int migrated_signal = reason.contains("died of signal 9 ") ? SIGKILL : 0;
  auto signal = static_cast<std::uint64_t>(failure ? failure->signal : migrated_signal);
  keys.bind("signal", signal);
  for (const FailureKind kind :
       {kUnsupported, kUnavailable, kMismatch, kBreach, kCrash, kTimeout}) {
    if (Failure{.kind = kind}.get_status() == parse_status(status)) {
      failure = {.kind = kind, .diagnostic = reason, .signal = static_cast<int>(signal)};
    }
  }
}

void bind_checks(KeyBinder& keys, BenchmarkResult& result) {
  std::vector<CheckResult>& checks = result.checks;
  std::vector<std::string> unchecked = result.list_unchecked_checks();
  keys.bind("checks", checks, kSparse);
  // An empty list must replace that of an earlier line.
  keys.bind("unchecked", unchecked, checks.empty() ? kSparse : kOptional);
  for (const std::string& name : unchecked) {
    const auto check = std::ranges::find(checks, name, &CheckResult::name);
    (check == checks.end() ? checks.emplace_back(name) : *check).verdict =
        CheckVerdict::kNotChecked;
  }
}

void bind_routes(KeyBinder& keys, std::vector<RouteResult>& routes) {
  std::map<std::string, RouteResult> stored;
  for (const RouteResult& route : std::exchange(routes, {})) {
    stored[route.route.key()] = route;
  }
  keys.bind("routes", stored, kSparse);
  for (const auto& [key, route] : stored) {
    const std::size_t slash = key.find('/');
    routes.emplace_back(route).route = {.scope = key.substr(0, slash), .io = key.substr(slash + 1)};
  }
}

void bind_memcpy_times(KeyBinder& keys, std::map<std::size_t, double>& times) {
  std::map<std::string, double> stored;
  for (const auto& [repetition, time] : times) {
    stored[std::to_string(repetition)] = time;
  }
  keys.bind("memcpy_ns", stored, kSparse);
  for (const auto& [repetition, time] : stored) {
    times[std::strtoul(repetition.c_str(), nullptr, 10)] = time;
  }
}

}  // namespace

// All but `failure` and `facts`.
void bind_keys(KeyBinder& keys, BenchmarkResult& result) {
  keys.bind("stand_ins", result.fallback_encodings, kSparse);
  keys.bind("library_only", result.library_only, kSparse);
  keys.bind("unsettled", result.unsettled, kSparse);
  keys.bind("validates_utf8", result.validates_utf8);
  keys.bind("rejects_truncated", result.rejects_truncated);
  keys.bind("compression", result.compression, kSparse);
  bind_routes(keys, result.routes);
  bind_checks(keys, result);
  bind_memcpy_times(keys, result.memcpy_ns);
}

Json encode_cell_key(CellKey cell) { return encode_value(cell); }

Json encode_key(const BenchmarkKey& key) {
  Json json = encode_cell_key(key.get_cell());
  json.update({{"language", key.language}, {"serializer", key.serializer}});
  return json;
}

BenchmarkKey decode_key(const Json& json) {
  CellKey cell;
  decode_value(json, cell);
  BenchmarkKey key{.type = cell.type, .batch_size = cell.batch_size, .parameters = cell.parameters};
  KeyBinder keys(json);
  keys.bind("language", key.language, kRequired);
  keys.bind("serializer", key.serializer, kRequired);
  return key;
}

Json encode_facts(RowFacts facts) { return encode_value(facts); }

Json encode_checks(std::vector<CheckResult> checks) { return encode_value(checks); }

Json encode_status(std::optional<Failure> failure) {
  Json json;
  KeyBinder keys(&json);
  bind_failure(keys, failure);
  return json;
}

Json encode_measurements(BenchmarkResult result) { return encode_value(result); }

BenchmarkResult decode_result(const Json& json) {
  BenchmarkResult result;
  decode_value(json, result);
  KeyBinder keys(json);
  bind_failure(keys, result.failure);
  keys.bind("facts", result.facts);
  return result;
}

}  // namespace serbench
