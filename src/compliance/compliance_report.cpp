#include "compliance/compliance_report.hpp"

#include <algorithm>

#include "compliance/values.hpp"

namespace serbench {

std::size_t ComplianceReport::count_readers(const SpecVersion& spec_version) const {
  return std::ranges::count_if(rows, [&](const RowResult& row) {
    return row.status == Status::kOk && row.spec->standard == spec_version.format &&
           supports_version(*row.spec, spec_version.version);
  });
}

std::string describe_expectation(const Case& test_case) {
  if (test_case.expect == Expect::kReject) {
    return "a rejection";
  }
  if (test_case.expect == Expect::kAny) {
    return "anything: the standard leaves it open";
  }
  const std::string value =
      test_case.decoded ? format_truncated(select_first_choices(truncate_lists(*test_case.decoded)))
                        : "any value";
  return fmt::format(
      "{}{}{}{}", test_case.expect == Expect::kRoundtrip ? "bytes that read as " : "", value,
      test_case.decoded && has_choices(*test_case.decoded) ? " or an equivalent" : "",
      test_case.may_reject ? ", or a refusal" : "");
}

}  // namespace serbench
