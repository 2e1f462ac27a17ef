// Derives the cause of an interop failure from evidence about the two rows alone, so that the
// cause does not depend on which other rows are selected.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "datasets/fidelity.hpp"
#include "protocol/channel.hpp"

namespace serbench {

struct InteropCause {
  // A stable identifier, listed in docs/interop.md.
  std::string kind;
  // What went wrong and what a user can do about it.
  std::string text;
};

// The first field that two encodings of one value hold as different kinds of item.
struct EncodingDifference {
  // `expected` describes the reader's own item, and `observed` the writer's.
  Difference location;
  // The writer's item has a tag or an extension type, and the reader's has not the same.
  bool is_extension = false;
};

// The arguments are the two payloads, parsed with no data type.
std::optional<EncodingDifference> find_encoding_difference(const Value& reader_output,
                                                           const Value& writer_output);

// What is known of the writer or of the reader.
struct RowEvidence {
  // Whether it reads the value back from its own output. Empty if that could not be tested.
  std::optional<bool> round_trips;
  // Its `claims` fact.
  std::vector<std::string> claims;
  // For a data type: its `fields` fact, and the `wraps` phrases that apply to the failing field.
  std::string field_layout;
  std::vector<std::string> fallback_encodings;
};

struct InteropEvidence {
  RowEvidence writer;
  RowEvidence reader;
  bool is_same_row = false;
  // Empty if the reader returned a wrong value.
  std::optional<FailureKind> read_error;
  std::optional<EncodingDifference> encoding_difference;
  // Set if the reader returned another kind of item than was written, such as a number for a
  // string.
  std::optional<Difference> kind_change;
};

InteropCause derive_cause(const InteropEvidence& evidence);

}  // namespace serbench
