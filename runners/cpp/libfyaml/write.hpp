// A builder of libfyaml's documents, and a sink for its event emitter.
#pragma once

#include <libfyaml/libfyaml-core.h>

#include <algorithm>
#include <array>
#include <serbench/domain.hpp>
#include <serbench/errors.hpp>

#include "scalar.hpp"

namespace fyaml {

inline void check(int status) {
  if (status != 0) {
    serbench::reject("libfyaml could not write the value");
  }
}

// Whether YAML's core schema reads the plain name as text.
consteval bool is_word(std::string_view name) {
  constexpr std::array<std::string_view, 9> kTyped{"null", "Null",  "NULL",  "true", "True",
                                                   "TRUE", "false", "False", "FALSE"};
  const char first = name.empty() ? ' ' : name.front();
  return ((first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z') || first == '_') &&
         !std::ranges::contains(kTyped, name);
}

template <class Field>
concept Word = is_word(Field::kName);

// Strings are quoted, so that "58" stays a string. The library picks the style of a field's name
// that is a word.
struct Builder {
  using Node = fy_node*;

  Node borrowed(std::string_view text) const {
    return fy_node_create_scalar(document, text.data(), text.size());
  }
  Node copied(std::string_view text) const {
    return fy_node_create_scalar_copy(document, text.data(), text.size());
  }
  static Node quoted(Node scalar) {
    fy_node_set_style(scalar, FYNS_DOUBLE_QUOTED);
    return scalar;
  }

  Node null() const { return borrowed("null"); }
  Node boolean(bool flag) const { return borrowed(flag ? "true" : "false"); }
  Node int64(std::int64_t number) const { return copied(std::to_string(number)); }
  Node uint64(std::uint64_t number) const { return copied(std::to_string(number)); }
  Node float64(double number) const { return copied(float_text(number)); }
  Node string(std::string_view text) const { return quoted(borrowed(text)); }
  Node copied_string(std::string_view text) const { return quoted(copied(text)); }
  Node list(std::size_t /*count*/) const { return fy_node_create_sequence(document); }
  Node map(std::size_t /*count*/) const { return fy_node_create_mapping(document); }
  static void append(Node list, Node item) { check(fy_node_sequence_append(list, item)); }
  void insert(Node map, Word auto field, Node member) const {
    check(fy_node_mapping_append(map, borrowed(field), member));
  }
  void insert(Node map, std::string_view key, Node member) const {
    check(fy_node_mapping_append(map, string(key), member));
  }

  fy_document* document;
};

struct Sink {
  void event(fy_event_type type, auto... arguments) const {
    check(fy_emit_eventf(emitter, type, arguments...));
  }
  void scalar(fy_scalar_style style, std::string_view text) const {
    event(FYET_SCALAR, style, text.data(), text.size(), nullptr, nullptr);
  }

  void null() const { scalar(FYSS_PLAIN, "null"); }
  void boolean(bool flag) const { scalar(FYSS_PLAIN, flag ? "true" : "false"); }
  void int64(std::int64_t number) const { scalar(FYSS_PLAIN, std::to_string(number)); }
  void uint64(std::uint64_t number) const { scalar(FYSS_PLAIN, std::to_string(number)); }
  void float64(double number) const { scalar(FYSS_PLAIN, float_text(number)); }
  void string(std::string_view text) const { scalar(FYSS_DOUBLE_QUOTED, text); }
  void begin_list(std::size_t /*count*/) const {
    event(FYET_SEQUENCE_START, FYNS_ANY, nullptr, nullptr);
  }
  void end_list() const { event(FYET_SEQUENCE_END); }
  void begin_map(std::size_t /*count*/) const {
    event(FYET_MAPPING_START, FYNS_ANY, nullptr, nullptr);
  }
  void key(Word auto field) const { scalar(FYSS_ANY, field); }
  void key(std::string_view text) const { string(text); }
  void end_map() const { event(FYET_MAPPING_END); }

  fy_emitter* emitter;
};

}  // namespace fyaml
