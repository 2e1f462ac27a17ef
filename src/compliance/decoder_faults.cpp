#include "compliance/decoder_faults.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "compliance/judge.hpp"
#include "compliance/values.hpp"
#include "serbench/wire.hpp"

namespace serbench {
namespace {

// Characters that text formats forbid, or restrict, unless they are escaped.
enum class RawCharacter : std::uint8_t { kC0Control, kDelete, kC1Control, kNoncharacter };

std::set<RawCharacter> find_raw_characters(std::string_view text) {
  std::set<RawCharacter> found;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const std::string_view rest = text.substr(index);
    const auto byte = static_cast<unsigned char>(rest.front());
    if (byte < 0x20 && byte != '\t' && byte != '\n' && byte != '\r') {
      found.insert(RawCharacter::kC0Control);
    } else if (byte == 0x7f) {
      found.insert(RawCharacter::kDelete);
    } else if (byte == 0xc2 && rest.size() > 1 && static_cast<unsigned char>(rest[1]) < 0xa0) {
      found.insert(RawCharacter::kC1Control);
    } else if (rest.starts_with("\xef\xbf\xbe") || rest.starts_with("\xef\xbf\xbf")) {
      found.insert(RawCharacter::kNoncharacter);
    }
  }
  return found;
}

ValueForm classify_string(std::string_view text) {
  static const std::vector<std::string> literals{"true", "false", "null", "~"};
  if (!find_raw_characters(text).empty()) {
    return ValueForm::kControlString;
  }
  if (std::ranges::contains(literals, to_lower(text))) {
    return ValueForm::kLiteralLikeString;
  }
  const std::string_view magnitude =
      text.substr(std::min(text.find_first_not_of("+-."), text.size()));
  const bool is_numeric =
      !magnitude.empty() && std::isdigit(static_cast<unsigned char>(magnitude.front())) != 0;
  const bool is_non_finite =
      text.contains('.') && (to_lower(magnitude) == "inf" || to_lower(magnitude) == "nan");
  return is_numeric || is_non_finite ? ValueForm::kNumberLikeString : ValueForm::kString;
}

ValueForm classify_float(double number) {
  if (number == 0 && std::signbit(number)) {
    return ValueForm::kNegativeZero;
  }
  return std::isfinite(number) ? ValueForm::kFloat : ValueForm::kNonFiniteFloat;
}

ValueForm classify_scalar(const Value& scalar) {
  constexpr std::int64_t kMaxExactInteger = std::int64_t{1} << 53U;
  return std::visit(Overloaded{
                        [](Value::Null) { return ValueForm::kNull; },
                        [](bool) { return ValueForm::kBoolean; },
                        [](std::int64_t number) {
                          return number > kMaxExactInteger || number < -kMaxExactInteger
                                     ? ValueForm::kIntegerBeyond53Bits
                                     : ValueForm::kInteger;
                        },
                        [](std::uint64_t) { return ValueForm::kIntegerBeyond53Bits; },
                        [](const Value::BigInt&) { return ValueForm::kIntegerBeyond64Bits; },
                        [](double number) { return classify_float(number); },
                        [](const std::string& text) { return classify_string(text); },
                        [](const Value::Blob&) { return ValueForm::kBytes; },
                        [](const auto&) { return ValueForm::kTagged; },
                    },
                    scalar.data());
}

// Ordinary keys are left out: nearly every map has them, so they relate no case to another.
void collect_scalars(const Value& value, Value::List& scalars) {
  if (value.is<Numbers>()) {
    scalars.append_range(unpack(value.as<Numbers>()));
  } else if (value.is<Value::List>()) {
    for (const Value& item : value.as<Value::List>()) {
      collect_scalars(item, scalars);
    }
  } else if (value.is<Value::Map>()) {
    for (const auto& [key, member] : value.as<Value::Map>()) {
      if (classify_scalar(key) != ValueForm::kString) {
        collect_scalars(key, scalars);
      }
      collect_scalars(member, scalars);
    }
  } else {
    scalars.push_back(value);
  }
}

Value::List list_scalars(const Value& value) {
  Value::List scalars;
  collect_scalars(value, scalars);
  return scalars;
}

// The forms of the members of `scalars` that remain once each of `others` has cancelled an equal
// one.
std::set<ValueForm> find_unmatched_forms(const Value::List& scalars, const Value::List& others) {
  std::multiset<std::string> encoded_others;
  for (const Value& other : others) {
    encoded_others.insert(wire::encode(other));
  }
  std::set<ValueForm> forms;
  for (const Value& scalar : scalars) {
    if (encoded_others.extract(wire::encode(scalar)).empty()) {
      forms.insert(classify_scalar(scalar));
    }
  }
  return forms;
}

std::set<ValueForm> list_forms(const Value& value) {
  return find_unmatched_forms(list_scalars(value), {});
}

// Whether `text` is a token of its own in `payload`, so that its spelling decides its type.
bool occurs_unquoted(std::string_view text, std::string_view payload) {
  constexpr std::string_view kDelimiters = " \t\r\n,:=[]{}";
  for (std::size_t start = payload.find(text); start != std::string_view::npos;
       start = payload.find(text, start + 1)) {
    const std::size_t end = start + text.size();
    if ((start == 0 || kDelimiters.contains(payload[start - 1])) &&
        (end == payload.size() || kDelimiters.contains(payload[end]))) {
      return true;
    }
  }
  return false;
}

template <class Member>
bool intersects(const std::set<Member>& left, const std::set<Member>& right) {
  return std::ranges::any_of(left, [&](Member member) { return right.contains(member); });
}

}  // namespace

DecoderFaults::DecoderFaults(Session& decoder, const std::string& version,
                             std::span<const Case> catalog_cases) {
  std::size_t valid_input_count = 0;
  std::size_t text_input_count = 0;
  for (const Case& each : catalog_cases) {
    const bool is_accept = each.expect == Expect::kAccept;
    if (each.format != decoder.spec().standard || !each.holds_for(version) ||
        each.input_from_writer || (!is_accept && each.expect != Expect::kReject)) {
      continue;
    }
    valid_input_count += is_accept ? 1 : 0;
    text_input_count += is_accept && is_text(each.input) ? 1 : 0;
    const CaseResponse response = decoder.read(each, version, each.input);
    const Outcome outcome = judge_reading(each, response).outcome;
    Fault fault{.failed_case = &each};
    if (is_accept && each.decoded && (outcome == Outcome::kPass || is_failure(outcome))) {
      const Value::List expected = list_scalars(select_first_choices(*each.decoded));
      const Value::List observed =
          response.error ? Value::List() : list_scalars(wire::decode(response.content));
      fault.lost_forms = find_unmatched_forms(expected, observed);
      fault.spurious_forms = find_unmatched_forms(observed, expected);
      if (!response.error) {
        returned_forms_.insert_range(find_unmatched_forms(observed, {}));
      }
      if (!response.error && !fault.lost_forms.empty()) {
        substitutions_.push_back(fault);
      }
    }
    if (is_accept ? is_failure(outcome) : outcome == Outcome::kWronglyAccepted) {
      faults_.push_back(std::move(fault));
    }
  }
  // A text format has a few valid inputs in another encoding than UTF-8.
  is_text_format_ = 2 * text_input_count > valid_input_count;
}

bool DecoderFaults::fails_rule(const Case& roundtrip) const {
  return std::ranges::any_of(faults_, [&](const Fault& fault) {
    return fault.failed_case->expect == Expect::kAccept &&
           fault.failed_case->rule.url == roundtrip.rule.url;
  });
}

const DecoderFaults::Fault* DecoderFaults::find_fault_on_forms(const Case& roundtrip) const {
  const std::set<ValueForm> forms = list_forms(*roundtrip.decoded);
  const auto found = std::ranges::find_if(faults_, [&](const Fault& fault) {
    return fault.failed_case->rule.url == roundtrip.rule.url && intersects(fault.lost_forms, forms);
  });
  return found == faults_.end() ? nullptr : &*found;
}

bool DecoderFaults::explains_misreading(const Case& roundtrip, const Value& observed) const {
  const Value::List expected_scalars = list_scalars(*roundtrip.decoded);
  const Value::List observed_scalars = list_scalars(observed);
  const std::set<ValueForm> lost_forms = find_unmatched_forms(expected_scalars, observed_scalars);
  const std::set<ValueForm> spurious_forms =
      find_unmatched_forms(observed_scalars, expected_scalars);
  return find_fault_on_forms(roundtrip) != nullptr ||
         std::ranges::any_of(substitutions_, [&](const Fault& fault) {
           return intersects(fault.lost_forms, lost_forms) &&
                  intersects(fault.spurious_forms, spurious_forms);
         });
}

bool DecoderFaults::preserves_forms(const Case& roundtrip) const {
  const std::set<ValueForm> forms = list_forms(*roundtrip.decoded);
  return std::ranges::includes(returned_forms_, forms) &&
         std::ranges::none_of(substitutions_, [&](const Fault& fault) {
           return intersects(fault.lost_forms, forms);
         });
}

bool DecoderFaults::is_lenient(const Case& roundtrip) const {
  return std::ranges::any_of(faults_, [&](const Fault& fault) {
    return fault.failed_case->expect == Expect::kReject &&
           fault.failed_case->rule.url == roundtrip.rule.url;
  });
}

std::optional<std::string> DecoderFaults::find_blind_spot(const Case& roundtrip,
                                                          std::string_view payload) const {
  if (const Fault* fault = find_fault_on_forms(roundtrip)) {
    return "it fails " + fault->failed_case->id;
  }
  if (!is_text_format_) {
    return {};
  }
  std::set<ValueForm> unquoted_forms;
  for (const Value& scalar : list_scalars(*roundtrip.decoded)) {
    const ValueForm form = classify_scalar(scalar);
    if ((form == ValueForm::kNumberLikeString || form == ValueForm::kLiteralLikeString) &&
        occurs_unquoted(scalar.text(), payload)) {
      unquoted_forms.insert(form);
    }
  }
  const std::set<RawCharacter> raw_characters = find_raw_characters(payload);
  for (const auto& [failed_case, lost_forms, spurious_forms] : faults_) {
    if (intersects(spurious_forms, unquoted_forms)) {
      return fmt::format("it reads other types as strings ({})", failed_case->id);
    }
    if (failed_case->expect == Expect::kReject && !raw_characters.empty() &&
        failed_case->rule.url == roundtrip.rule.url &&
        intersects(find_raw_characters(failed_case->input), raw_characters)) {
      return fmt::format("it accepts such characters unescaped ({})", failed_case->id);
    }
  }
  return {};
}

const DecoderFaults& DecoderFaultCache::get_faults(Session& decoder, const std::string& version) {
  Entry& entry = [&]() -> Entry& {
    const std::scoped_lock lock(mutex_);
    return entries_[{&decoder.spec(), version}];
  }();
  std::call_once(entry.computed,
                 [&] { entry.faults = DecoderFaults(decoder, version, catalog_cases_); });
  return entry.faults;
}

}  // namespace serbench
