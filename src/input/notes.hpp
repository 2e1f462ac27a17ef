// Notes: what reading and inference report about a user's file.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "input/path.hpp"
#include "support/names.hpp"

namespace serbench::input {

struct Note {
  // The sentence shown in the terminal. It may contain field names, but never a value or a map key.
  std::string text;
  // The same statement with no text from the file and no final period, so it is safe to store.
  std::string description;
  // The number of fields that the note applies to, or 0 if it applies to the whole file.
  std::size_t field_count = 0;
  // True if the benchmarked values or types may differ from those that the user's program has.
  bool changes_measurement = false;

  // `description` and `field_count` as a sentence, as in "Sometimes absent: 2 fields."
  std::string format_redacted() const;
};

enum class NoteEffect : std::uint8_t { kObservation, kChangesMeasurement };

// A note about the whole file. `description` must hold no text from the file.
Note make_note(NoteEffect effect, std::string description);

// A note whose text is "DESCRIPTION: a, b and 3 more." `description` must hold no text from the
// file. `field_paths` has at least the first few of the `field_count` paths.
Note make_field_note(NoteEffect effect, std::string_view description,
                     const std::vector<std::string>& field_paths, std::size_t field_count);

std::vector<std::string> get_note_texts(const std::vector<Note>& notes);

enum class FieldNoteKind : std::uint8_t {
  kMap,
  kUnion,
  kTuple,
  kAbsent,
  kNull,
  kAlwaysNull,
  kAlwaysEmpty,
  kIntegersAsFloats,
  kIntegersAsText,
  kNotFinite,
  kRoundedDecimal,
  kExtendedJson,
  kBsonObjectId,
  kBsonDate,
  kBsonDecimal,
  kBsonOther,
};

// Groups fields by the kind of note, so that each kind is reported once.
class InferenceNotes {
 public:
  void add_field(FieldNoteKind kind, const Steps& path);

  std::vector<Note> make_notes() const;

 private:
  struct Fields {
    std::vector<std::string> first_paths;
    std::size_t count = 0;
  };

  std::map<FieldNoteKind, Fields> fields_by_kind_;
};

// Formats a count with its noun, as in "1 record" and "1,024 records".
std::string format_count(std::size_t count, std::string_view noun);

}  // namespace serbench::input
