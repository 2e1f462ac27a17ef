// A compliance test case, and the outcomes that it can have.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "serbench/value.hpp"
#include "support/names.hpp"

namespace serbench {

enum class Expect : std::uint8_t { kAccept, kReject, kRoundtrip, kAny };

inline constexpr std::array<std::string_view, 4> kExpectNames{"accept", "reject", "roundtrip",
                                                              "any"};

// The source of a case that is from no public suite.
inline constexpr std::string_view kCatalogSource = "catalog";

struct Rule {
  std::string section;
  std::string section_title;
  std::string url;
  std::string paragraph;
};

// One value of a group of edge values, so that a failure of the group can be attributed.
struct EdgeValue {
  Value value;
  // What replaces the case's `decoded` and `input` to test `value` alone.
  Value decoded;
  std::string input;
};

struct Case {
  std::string id;
  std::string title;
  std::string source{kCatalogSource};
  std::string format;
  // The rule is cited from the first.
  std::vector<std::string> versions;
  Expect expect = Expect::kAccept;
  std::string requirement = "MUST";
  // A refusal passes as well as the right value.
  bool may_reject = false;
  Rule rule;
  // A directory is the wire encoding of a map from file name to bytes.
  std::string input;
  // May hold choices: see compliance/values.hpp.
  std::optional<Value> decoded;
  // An integer and a float of exactly the same value are the same number.
  bool one_number_type = false;
  // What the runner needs to know besides the version: `file` and `root`, or `json`.
  Value::Map schema;
  // An accept case with no `input`: a reference writer encodes `decoded` when the case runs.
  bool input_from_writer = false;
  // Empty unless the case is generated from edge-values.json.
  std::vector<EdgeValue> edge_values;
  // False if `decoded` has room only for the first of `edge_values`.
  bool holds_all_edge_values = true;

  std::string_view expect_name() const { return kExpectNames.at(std::to_underlying(expect)); }
  bool holds_for(std::string_view version) const {
    return std::ranges::contains(versions, version);
  }
};

// Whether the verdict depends on the rows of other libraries.
inline bool needs_references(const Case& test_case) {
  return test_case.expect == Expect::kRoundtrip || test_case.input_from_writer;
}

enum class Outcome : std::uint8_t {
  kPass,
  kWrongValue,
  kWronglyAccepted,
  kWronglyRejected,
  kCrash,
  kTimeout,
  kUnsupported,
  kAdapterError,
  kUnscored,
};

inline constexpr std::array<std::string_view, 9> kOutcomeNames{
    "pass",    "wrong_value", "wrongly_accepted", "wrongly_rejected", "crash",
    "timeout", "unsupported", "adapter_error",    "unscored"};

inline std::string_view outcome_name(Outcome outcome) {
  return kOutcomeNames.at(std::to_underlying(outcome));
}

// Whether the library is at fault.
inline bool is_failure(Outcome outcome) {
  return outcome > Outcome::kPass && outcome <= Outcome::kTimeout;
}

struct Judgement {
  Outcome outcome = Outcome::kPass;
  // What the library did. Empty for a pass.
  std::string observed;
};

}  // namespace serbench
