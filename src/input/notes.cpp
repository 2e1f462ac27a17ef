#include "input/notes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>
#include <utility>

namespace serbench::input {
namespace {

constexpr std::size_t kMaxListedFields = 4;

struct FieldNoteTemplate {
  NoteEffect effect;
  std::string_view description;
};

FieldNoteTemplate get_note_template(FieldNoteKind kind) {
  using enum FieldNoteKind;
  using enum NoteEffect;
  switch (kind) {
    case kMap:
      return {kObservation, "Read as maps, so their keys are not part of the schema"};
    case kUnion:
      return {kObservation, "Mixed types, read as unions"};
    case kTuple:
      return {kObservation, "Tuples"};
    case kAbsent:
      return {kObservation, "Sometimes absent"};
    case kNull:
      return {kObservation, "Sometimes null"};
    case kAlwaysNull:
      return {kObservation, "Always null, typed as a nullable i32"};
    case kAlwaysEmpty:
      return {kObservation, "Always empty"};
    case kIntegersAsFloats:
      return {kObservation, "Integers mixed with floats, converted to f64 without loss"};
    case kIntegersAsText:
      return {kChangesMeasurement,
              "Integers outside the range of the field's number type, read as decimal text"};
    case kNotFinite:
      return {kObservation, "NaN or infinity, which JSON cannot represent"};
    case kRoundedDecimal:
      return {kChangesMeasurement,
              "Decimals rounded to f64 (declare them string with --type to keep every digit)"};
    case kExtendedJson:
      return {kChangesMeasurement, "MongoDB Extended JSON, read as values without their wrappers"};
    case kBsonObjectId:
      return {kChangesMeasurement, "ObjectIds, read as 12 bytes"};
    case kBsonDate:
      return {kChangesMeasurement, "Dates, read as integer milliseconds since 1970"};
    case kBsonDecimal:
      return {kChangesMeasurement, "Decimal128 values, read as text"};
    case kBsonOther:
      return {kChangesMeasurement,
              "BSON types with no equivalent, read as text, an integer or null"};
  }
  std::unreachable();
}

}  // namespace

std::string Note::format_redacted() const {
  return field_count == 0 ? description + "."
                          : fmt::format("{}: {}.", description, format_count(field_count, "field"));
}

Note make_note(NoteEffect effect, std::string description) {
  return {.text = description + ".",
          .description = std::move(description),
          .changes_measurement = effect == NoteEffect::kChangesMeasurement};
}

Note make_field_note(NoteEffect effect, std::string_view description,
                     const std::vector<std::string>& field_paths, std::size_t field_count) {
  const std::string remainder = field_count > kMaxListedFields
                                    ? fmt::format(" and {} more", field_count - kMaxListedFields)
                                    : "";
  return {.text = fmt::format("{}: {}{}.", description,
                              fmt::join(field_paths | std::views::take(kMaxListedFields), ", "),
                              remainder),
          .description = std::string(description),
          .field_count = field_count,
          .changes_measurement = effect == NoteEffect::kChangesMeasurement};
}

std::vector<std::string> get_note_texts(const std::vector<Note>& notes) {
  return notes | std::views::transform(&Note::text) | std::ranges::to<std::vector>();
}

void InferenceNotes::add_field(FieldNoteKind kind, const Steps& path) {
  Fields& fields = fields_by_kind_[kind];
  if (++fields.count <= kMaxListedFields) {
    fields.first_paths.push_back(path.empty() ? "the top level" : format_path(path));
  }
}

std::vector<Note> InferenceNotes::make_notes() const {
  std::vector<Note> notes;
  for (const auto& [kind, fields] : fields_by_kind_) {
    const auto [effect, description] = get_note_template(kind);
    notes.push_back(make_field_note(effect, description, fields.first_paths, fields.count));
  }
  return notes;
}

std::string format_count(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", fmt::group_digits(count), noun, count == 1 ? "" : "s");
}

}  // namespace serbench::input
