#include "validation/cache.hpp"

#include <algorithm>

#include "results/result_json.hpp"
#include "support/hash.hpp"
#include "support/paths.hpp"

namespace serbench {
namespace {

bool is_cacheable(const BenchmarkResult& result) {
  const Status status = result.get_status();
  const auto is_private = [](const Diagnostic& text) { return !text.private_detail.empty(); };
  return status != Status::kCrash && status != Status::kTimeout &&
         !(result.failure &&
           (result.failure->is_external() || is_private(result.failure->diagnostic))) &&
         std::ranges::none_of(result.checks, is_private, &CheckResult::evidence);
}

}  // namespace

BenchmarkResult get_cached_result(std::string_view key,
                                  const std::function<BenchmarkResult()>& compute) {
  static const std::string core = fingerprint(read_file("/proc/self/exe"));
  const fs::path file = paths::cache() / "checks" / core / (fingerprint(key) + ".json");
  // The first line is a hash of the rest.
  const std::string stored = fs::exists(file) ? read_file(file) : "";
  if (const std::string body = stored.substr(stored.find('\n') + 1);
      stored.starts_with(fingerprint(body))) {
    return decode_result(Json::parse(body));
  }
  BenchmarkResult result = compute();
  if (is_cacheable(result)) {
    Json json = encode_measurements(result);
    json.update(encode_status(result.failure));
    if (result.facts) {
      json["facts"] = encode_facts(*result.facts);
    }
    const std::string text = dump(json);
    write_file(file, fingerprint(text) + "\n" + text);
  }
  return result;
}

}  // namespace serbench
