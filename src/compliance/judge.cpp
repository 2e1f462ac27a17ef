#include "compliance/judge.hpp"

#include <fmt/ranges.h>
#include <simdutf.h>

#include <algorithm>

#include "compliance/values.hpp"
#include "serbench/wire.hpp"

namespace serbench {
namespace {

Judgement judge_value(const Case& test_case, const Value& observed, bool one_number_type) {
  if (test_case.expect == Expect::kReject || test_case.expect == Expect::kAny) {
    return {test_case.expect == Expect::kAny ? Outcome::kUnscored : Outcome::kWronglyAccepted,
            "accepted as " + format_truncated(observed)};
  }
  if (!test_case.decoded) {
    return {};
  }
  const std::optional<Difference> difference =
      compare_values(*test_case.decoded, observed, {.one_number_type = one_number_type});
  if (!difference) {
    return {};
  }
  // A key that was altered shows as a missing one, which does not say what it became.
  const std::string context =
      difference->is_missing_key ? "; read " + format_truncated(observed) : "";
  return {Outcome::kWrongValue, fmt::format("{} at {}, not {}{}", difference->observed,
                                            difference->path, difference->expected, context)};
}

}  // namespace

Judgement judge_refusal(const Case& test_case, const CaseResponse& response) {
  switch (*response.error) {
    case FailureKind::kRejected:
      break;
    case FailureKind::kCrash:
      return {Outcome::kCrash, response.format_error()};
    case FailureKind::kTimeout:
      return {Outcome::kTimeout, response.format_error()};
    case FailureKind::kUnsupported:
      return {Outcome::kUnsupported, response.format_error()};
    default:
      return {Outcome::kAdapterError, response.format_error()};
  }
  if (test_case.expect == Expect::kAny) {
    return {Outcome::kUnscored, response.format_error()};
  }
  if (test_case.expect == Expect::kReject || test_case.may_reject) {
    return {};
  }
  return {Outcome::kWronglyRejected, response.format_error()};
}

Judgement judge_reading(const Case& test_case, const CaseResponse& response) {
  if (response.error) {
    return judge_refusal(test_case, response);
  }
  Value observed;
  try {
    observed = wire::decode(response.content);
  } catch (const std::runtime_error& error) {
    return {Outcome::kAdapterError,
            fmt::format("the runner's result is not a protocol value: {}", error.what())};
  }
  return judge_value(test_case, observed, test_case.one_number_type || response.one_number_type);
}

bool is_text(std::string_view data) {
  const auto is_control = [](unsigned char character) {
    return character < ' ' && !std::string_view("\t\n\r").contains(static_cast<char>(character));
  };
  return simdutf::validate_utf8(data.data(), data.size()) && std::ranges::none_of(data, is_control);
}

std::string format_bytes(std::string_view data) {
  constexpr std::size_t kMaxLength = 100;
  if (is_text(data)) {
    return format_truncated(data);
  }
  return fmt::format("hex {:02x}{}", fmt::join(bytes(data.substr(0, kMaxLength / 2)), ""),
                     data.size() > kMaxLength / 2 ? "..." : "");
}

}  // namespace serbench
