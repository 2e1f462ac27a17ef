// Boost.JSON reads and writes described structs without a DOM.
#pragma once

#include <boost/describe/class.hpp>
#include <serbench/serbench.hpp>

// Whether that route gives the JSON that the other rows write. It would not for bytes, enums,
// tuples or absent fields, so it is kept to records and lists of scalars and strings.
template <class V>
inline constexpr bool kDirect = std::is_arithmetic_v<V> || std::same_as<V, std::string>;

template <serbench::List L>
inline constexpr bool kDirect<L> =
    kDirect<typename L::value_type> && !std::same_as<typename L::value_type, bool>;

// A member for Boost.Describe, whose macros could only name it by its C++ identifier.
template <auto kPointer, serbench::Name kText>
struct Member {
  static constexpr auto pointer = kPointer;
  static constexpr const char* name = kText.text.data();
  static constexpr unsigned modifiers = boost::describe::mod_public;
};
