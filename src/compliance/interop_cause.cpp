#include "compliance/interop_cause.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

namespace serbench {
namespace {

std::string describe_tag(const Value::Tagged& tagged) {
  const Value& content = tagged.content.front();
  const bool is_numbered = content.is<Value::List>() && !content.as<Value::List>().empty() &&
                           content.as<Value::List>().front().is<std::int64_t>();
  if (!is_numbered || (tagged.tag != "cbor" && tagged.tag != "ext")) {
    return fmt::format("the {} type", tagged.tag);
  }
  const auto number = content.as<Value::List>().front().as<std::int64_t>();
  if (tagged.tag == "ext") {
    return fmt::format("extension type {}", number);
  }
  // RFC 8746, section 2.1.
  const bool is_typed_array = number >= 64 && number <= 87;
  return is_typed_array ? fmt::format("RFC 8746 typed arrays (CBOR tag {})", number)
                        : fmt::format("CBOR tag {}", number);
}

// Integers and floats are one kind, because many parsers do not tell them apart.
std::string describe_item(const Value& item) {
  return std::visit(Overloaded{
                        [](const auto&) -> std::string { return "a number"; },
                        [](Value::Null) -> std::string { return "null"; },
                        [](bool) -> std::string { return "a boolean"; },
                        [](const std::string&) -> std::string { return "a string"; },
                        [](const Value::Blob&) -> std::string { return "a byte string"; },
                        [](const Value::List&) -> std::string { return "an array"; },
                        [](const Numbers&) -> std::string { return "an array"; },
                        [](const Value::Map&) -> std::string { return "a map"; },
                        [](const Value::Tagged& tagged) { return describe_tag(tagged); },
                    },
                    item.data());
}

EncodingDifference prepend_step(EncodingDifference difference, const std::string& path_segment,
                                const Value& step) {
  difference.location.path.insert(1, path_segment);
  difference.location.steps.insert(difference.location.steps.begin(), step);
  return difference;
}

std::optional<EncodingDifference> find_list_difference(const Value::List& reader_items,
                                                       const Value::List& writer_items) {
  for (std::size_t index = 0; index < std::min(reader_items.size(), writer_items.size()); ++index) {
    if (auto difference = find_encoding_difference(reader_items[index], writer_items[index])) {
      return prepend_step(std::move(*difference), fmt::format("[{}]", index), index);
    }
  }
  return {};
}

std::optional<EncodingDifference> find_map_difference(const Value& reader_map,
                                                      const Value::Map& writer_members) {
  for (const auto& [key, writer_item] : writer_members) {
    const Value* reader_item = key.is<std::string>() ? reader_map.find(key.text()) : nullptr;
    if (reader_item == nullptr) {
      continue;
    }
    if (auto difference = find_encoding_difference(*reader_item, writer_item)) {
      return prepend_step(std::move(*difference), "." + key.text(), key);
    }
  }
  return {};
}

// The phrases that only `row` declares, joined into one.
std::string join_exclusive_fallbacks(const RowEvidence& row, const RowEvidence& other) {
  std::vector<std::string> phrases = row.fallback_encodings;
  std::erase_if(phrases, [&](const std::string& phrase) {
    return std::ranges::contains(other.fallback_encodings, phrase);
  });
  return fmt::format("{}", fmt::join(phrases, " and "));
}

std::optional<InteropCause> explain_round_trips(const InteropEvidence& evidence) {
  const bool writer_fails = evidence.writer.round_trips == false;
  const bool reader_fails = evidence.reader.round_trips == false;
  if (evidence.is_same_row) {
    return InteropCause{"no_round_trip",
                        "The library does not read this value back from its own output. Avoid the "
                        "value with this library."};
  }
  if (writer_fails && reader_fails) {
    return InteropCause{"no_round_trip",
                        "Neither library reads this value back from its own output. Avoid the "
                        "value with these libraries."};
  }
  if (writer_fails) {
    return InteropCause{"writer_loss",
                        "The writer's output does not give this value back, even to the writer's "
                        "own library. Use another writer, or avoid the value."};
  }
  if (reader_fails) {
    return InteropCause{"reader_limit",
                        "The reader does not get this value back even from its own library's "
                        "output. Use another reader, or avoid the value."};
  }
  return {};
}

std::optional<InteropCause> explain_encodings(const InteropEvidence& evidence) {
  const auto& difference = evidence.encoding_difference;
  if (evidence.writer.field_layout != evidence.reader.field_layout) {
    return InteropCause{
        "field_layout",
        fmt::format("The writer's fields are {} and the reader expects {} fields. Use one record "
                    "layout on both sides.",
                    evidence.writer.field_layout, evidence.reader.field_layout)};
  }
  if (difference && difference->is_extension) {
    return InteropCause{
        "extension", fmt::format("The writer uses {} where the reader itself writes {}. Turn that "
                                 "off in the writer, or use a reader that supports it.",
                                 difference->location.observed, difference->location.expected)};
  }
  const std::string written = join_exclusive_fallbacks(evidence.writer, evidence.reader);
  const std::string expected = join_exclusive_fallbacks(evidence.reader, evidence.writer);
  if (!written.empty() || !expected.empty()) {
    const std::string mismatch =
        written.empty()
            ? fmt::format("The reader expects {}, which the writer does not write", expected)
            : fmt::format("The writer writes {}, which the reader does not expect", written);
    return InteropCause{"fallback_encoding", mismatch + ". Use one representation on both sides."};
  }
  if (difference) {
    return InteropCause{"representation",
                        fmt::format("The writer writes {} where the reader itself writes {}. Use "
                                    "one representation on both sides.",
                                    difference->location.observed, difference->location.expected)};
  }
  return {};
}

std::optional<InteropCause> explain_claims(const InteropEvidence& evidence) {
  const std::vector<std::string>& written = evidence.writer.claims;
  const std::vector<std::string>& expected = evidence.reader.claims;
  if (written.empty() || expected.empty() ||
      std::ranges::find_first_of(written, expected) != written.end()) {
    return {};
  }
  return InteropCause{
      "spec_version",
      fmt::format("Both libraries read their own output, but the writer implements version {} of "
                  "the standard and the reader {}. Use libraries of one version, or avoid the "
                  "value.",
                  fmt::join(written, ", "), fmt::join(expected, ", "))};
}

}  // namespace

std::optional<EncodingDifference> find_encoding_difference(const Value& reader_output,
                                                           const Value& writer_output) {
  std::string expected = describe_item(reader_output);
  std::string observed = describe_item(writer_output);
  if (expected != observed) {
    return EncodingDifference{
        .location = {.path = "$", .expected = std::move(expected), .observed = std::move(observed)},
        .is_extension = writer_output.is<Value::Tagged>()};
  }
  if (reader_output.is<Value::List>() && writer_output.is<Value::List>()) {
    return find_list_difference(reader_output.as<Value::List>(), writer_output.as<Value::List>());
  }
  if (writer_output.is<Value::Map>()) {
    return find_map_difference(reader_output, writer_output.as<Value::Map>());
  }
  return {};
}

InteropCause derive_cause(const InteropEvidence& evidence) {
  using Kind = FailureKind;
  if (evidence.read_error == Kind::kCrash || evidence.read_error == Kind::kTimeout) {
    return {"reader_crash", fmt::format("The reader {} on these bytes. Use another reader.",
                                        evidence.read_error == Kind::kCrash ? "crashes" : "hangs")};
  }
  if (evidence.read_error == Kind::kAdapter) {
    return {"adapter_error",
            "serbench's adapter for the reader failed on these bytes, so the library may not be "
            "at fault. Please report this to serbench."};
  }
  if (evidence.read_error == Kind::kUnsupported) {
    return {"reader_unsupported",
            "The reader, with the options that are timed, cannot represent this value. Use "
            "another reader or other options, or avoid the value."};
  }
  if (auto cause =
          explain_round_trips(evidence).or_else([&] { return explain_encodings(evidence); })) {
    return *cause;
  }
  const bool both_round_trip =
      evidence.writer.round_trips == true && evidence.reader.round_trips == true;
  if (auto cause = both_round_trip ? explain_claims(evidence) : std::nullopt) {
    return *cause;
  }
  const std::string symptom =
      evidence.kind_change
          ? fmt::format("gets {} where the writer meant {}", evidence.kind_change->observed,
                        evidence.kind_change->expected)
          : fmt::format("{} the form in which the writer encodes this value",
                        evidence.read_error ? "rejects" : "misreads");
  return {"unrecognized_form",
          fmt::format("The reader {}{}. Use another writer or reader, or avoid the value.", symptom,
                      both_round_trip ? ", although both libraries read their own output" : "")};
}

}  // namespace serbench
