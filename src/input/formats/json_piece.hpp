// A piece is a JSON value that simdjson parses in one call: a line, a list item or a small
// document. It has no source file, since each file that includes simdjson.h is slow to compile.
#pragma once

#include <simdjson.h>

#include <limits>
#include <string_view>

#include "input/annotated_scalar.hpp"
#include "input/formats/json_text.hpp"
#include "input/plain.hpp"

namespace serbench::input {

// Equals compute_value_weight for the element's value.
inline std::size_t compute_weight(simdjson::dom::element element) {
  std::size_t weight = kMinWeight;
  if (element.is_string()) {
    weight = compute_text_weight(element.get_string().value().size());
  } else if (element.type() == simdjson::dom::element_type::BIGINT) {
    weight = compute_text_weight(element.get_bigint().value().size());
  } else if (element.is_array()) {
    for (const simdjson::dom::element item : simdjson::dom::array(element)) {
      weight += compute_weight(item);
    }
  } else if (element.is_object()) {
    for (const simdjson::dom::key_value_pair member : simdjson::dom::object(element)) {
      weight += compute_text_weight(member.key.size()) + compute_weight(member.value);
    }
  }
  return weight;
}

// Converts the elements of one piece to plain values. simdjson keeps no number's text, so each
// element must be converted or skipped in document order to stay in step with the text.
class PieceConverter {
 public:
  // `text` is the piece as the file has it. `keep_number_text` is passed to annotate_number.
  PieceConverter(std::string_view text, bool keep_number_text)
      : numbers_(text), keep_number_text_(keep_number_text) {}

  Value convert_element(simdjson::dom::element element) {
    using enum simdjson::dom::element_type;
    switch (element.type()) {
      case ARRAY: {
        const simdjson::dom::array items(element);
        Value::List list;
        list.reserve(items.size());
        for (const simdjson::dom::element item : items) {
          list.push_back(convert_element(item));
        }
        return list;
      }
      case OBJECT: {
        const simdjson::dom::object members(element);
        Value::Map map;
        map.reserve(members.size());
        for (const simdjson::dom::key_value_pair member : members) {
          map.emplace_back(member.key, convert_element(member.value));
        }
        return map;
      }
      case INT64:
        numbers_.skip_number();
        return element.get_int64().value();
      case UINT64:
        numbers_.skip_number();
        return element.get_uint64().value();
      case BIGINT:
        numbers_.skip_number();
        return parse_integer(element.get_bigint().value());
      case DOUBLE:
        return convert_double(element.get_double().value());
      case STRING:
        return element.get_string().value();
      case BOOL:
        return element.get_bool().value();
      default:
        return {};
    }
  }

  void skip_element(simdjson::dom::element element) {
    if (element.is_array()) {
      for (const simdjson::dom::element item : simdjson::dom::array(element)) {
        skip_element(item);
      }
    } else if (element.is_object()) {
      for (const simdjson::dom::key_value_pair member : simdjson::dom::object(element)) {
        skip_element(member.value);
      }
    } else if (!element.is_string() && !element.is_bool() && !element.is_null()) {
      numbers_.skip_number();
    }
  }

 private:
  Value convert_double(double number) {
    const std::string_view text = numbers_.read_number();
    if (text == "NaN") {
      return std::numeric_limits<double>::quiet_NaN();
    }
    if (text.ends_with("Infinity")) {
      return std::numeric_limits<double>::infinity() * (text.starts_with('-') ? -1 : 1);
    }
    return annotate_number(number, text, keep_number_text_);
  }

  NumberScanner numbers_;
  bool keep_number_text_;
};

}  // namespace serbench::input
