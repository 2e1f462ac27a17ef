// glaze takes a JSON key as already escaped, but a binary format's as it is. A record with a name
// that JSON must escape is therefore described twice, and JSON goes through the second description.
#pragma once

#include "members.hpp"

template <class Record>
struct EscapedKeys {
  Record& held;
};

consteval std::string_view without_quotes(std::string_view json) {
  return json.substr(1, json.size() - 2);
}

template <auto kPointer, bool kOmittable>
consteval auto held_member() {
  return [](auto& self) -> decltype(auto) {
    return glz::get_member(self.held, member<kPointer, kOmittable>());
  };
}

struct EscapedKeysWriter {
  template <auto kOptions, class Record>
  static void op(const Record& value, auto&&... state) {
    const EscapedKeys<const Record> record{value};
    glz::serialize<glz::JSON>::op<kOptions>(record, state...);
  }
};

// glaze's key hashing takes an escaped quote for the key's end.
template <class Options>
struct LinearSearch : Options {
  bool linear_search = true;
};

struct EscapedKeysReader {
  template <auto kOptions, class Record>
  static void op(Record& value, auto&&... state) {
    EscapedKeys<Record> record{value};
    constexpr LinearSearch<std::remove_const_t<decltype(kOptions)>> kLinear{kOptions};
    glz::parse<glz::JSON>::op<kLinear>(record, state...);
  }
};
