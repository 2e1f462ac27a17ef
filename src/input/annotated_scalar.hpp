// Attaches a scalar's source type and source text to its Value, where the value alone would lose
// them. Inference reads the annotation, and conform() removes it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "serbench/value.hpp"

namespace serbench::input {

enum class Annotation : std::uint8_t {
  // A number whose text differs from format_number's, such as 1.50 or 007.
  kNumberText,
  // A decimal with more digits than its double holds.
  kRoundedDecimal,
  // The rest are MongoDB Extended JSON types. kBsonExact is an int32, a double or a string.
  kBsonExact,
  kBsonInt64,
  kBsonDate,
  kBsonObjectId,
  kBsonBinary,
  kBsonDecimal,
  // A regular expression, a replication timestamp, MinKey, MaxKey or undefined.
  kBsonOther,
};

Value annotate_scalar(Annotation annotation, std::string_view source_text, Value scalar);

inline std::optional<Annotation> get_annotation(const Value& value) {
  if (!value.is<Value::Tagged>()) {
    return {};
  }
  return static_cast<Annotation>(value.as<Value::Tagged>().tag.front());
}

// `annotated` must have an annotation.
std::string_view get_source_text(const Value& annotated);

// Returns `value` itself if it has no annotation.
inline const Value& strip_annotation(const Value& value) {
  return value.is<Value::Tagged>() ? value.as<Value::Tagged>().content.front() : value;
}

// False if `source_text` is `number` printed at some precision, as by "%.17g".
bool was_rounded(double number, std::string_view source_text);

// Annotates `number` if parsing `source_text` rounded it. With `keep_text`, also if format_number
// would not reproduce `source_text`.
Value annotate_number(Value number, std::string_view source_text, bool keep_text);

// The shortest decimal text that parses back to `number`.
std::string format_number(const Value& number);

}  // namespace serbench::input
