// An adapter that keeps the contract, for the others to depart from in one way each.
#pragma once

#include <serbench/serbench.hpp>

namespace fixture {

// Without it a payload would be the very bytes in which the core sent the instance.
inline constexpr std::string_view kMagic = "NOTE";

template <class T>
std::string encode(const T& value) {
  std::string encoded(kMagic);
  serbench::wire::Writer writer(encoded);
  serbench::emit(writer, value);
  return encoded;
}

template <class T>
T decode(std::string_view encoded) {
  T value;
  encoded = encoded.substr(kMagic.size());
  serbench::extract(serbench::wire::Reader(encoded), value);
  return value;
}

template <class T>
concept Batch = requires(T value) { value.f1_items; };

// The notes of a batch, or the one note.
template <class T>
auto notes_in(T& value) {
  if constexpr (Batch<T>) {
    return std::span(value.f1_items);
  } else {
    return std::span(&value, 1);
  }
}

template <class T>
struct Honest {
  using Message = T;

  std::string serialize(const T& message) { return encode(message); }
  T deserialize(serbench::Bytes input) { return decode<T>(input.text()); }
};

}  // namespace fixture
