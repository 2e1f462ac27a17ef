// What a reference decoder gets wrong in the catalog, and so which faults of a writer it would
// miss.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "compliance/session.hpp"

namespace serbench {

// Classes of scalars. A decoder that misreads one scalar is not trusted with others of its class.
enum class ValueForm : std::uint8_t {
  kNull,
  kBoolean,
  kInteger,
  kIntegerBeyond53Bits,
  kIntegerBeyond64Bits,
  kFloat,
  kNegativeZero,
  kNonFiniteFloat,
  kString,
  kNumberLikeString,
  kLiteralLikeString,
  kControlString,
  kBytes,
  kTagged,
};

// The failures of one decoder on the accept and reject cases of one version.
class DecoderFaults {
 public:
  DecoderFaults() = default;
  DecoderFaults(Session& decoder, const std::string& version, std::span<const Case> catalog_cases);

  // Whether it fails an accept case that cites the rule of `roundtrip`.
  bool fails_rule(const Case& roundtrip) const;
  // Whether the accept cases explain why it read `observed` for the value of `roundtrip`: it fails
  // one under that rule on a form of the value, or makes the same substitution under any rule.
  bool explains_misreading(const Case& roundtrip, const Value& observed) const;
  // Whether the accept cases show that it returns every form in that value, and alters none.
  bool preserves_forms(const Case& roundtrip) const;
  // Whether it accepts invalid input under the rule of `roundtrip`.
  bool is_lenient(const Case& roundtrip) const;
  // Why it would read the value of `roundtrip` from `payload` even if that were wrong, if so.
  std::optional<std::string> find_blind_spot(const Case& roundtrip, std::string_view payload) const;

 private:
  struct Fault {
    const Case* failed_case = nullptr;
    // Of the expected scalars that the decoder did not return.
    std::set<ValueForm> lost_forms;
    // Of the scalars that it returned instead.
    std::set<ValueForm> spurious_forms;
  };

  const Fault* find_fault_on_forms(const Case& roundtrip) const;

  std::vector<Fault> faults_;
  // Accept cases for which it returns another value than the first choice, even an allowed one.
  std::vector<Fault> substitutions_;
  std::set<ValueForm> returned_forms_;
  bool is_text_format_ = false;
};

// Runs the catalog once for each decoder and version. Thread-safe.
class DecoderFaultCache {
 public:
  explicit DecoderFaultCache(std::span<const Case> catalog_cases) : catalog_cases_(catalog_cases) {}

  const DecoderFaults& get_faults(Session& decoder, const std::string& version);

 private:
  struct Entry {
    std::once_flag computed;
    DecoderFaults faults;
  };

  std::span<const Case> catalog_cases_;
  std::mutex mutex_;
  std::map<std::pair<const RowSpec*, std::string>, Entry> entries_;
};

}  // namespace serbench
