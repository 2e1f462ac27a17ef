// Domain values from and to the protocol's encoding. This is off the clock and the same for every
// library, so a source file of its own instantiates it, which the compiler cache shares among them.
#pragma once

#include "serbench/binding.hpp"

namespace serbench::detail {

template <class T>
void load(std::string_view encoded, T& out) {
  if constexpr (std::same_as<T, Value>) {
    out = wire::decode(encoded);
  } else if constexpr (Graph<T>) {
    GraphCodec<T>::load(wire::Reader(encoded), out);
  } else {
    extract(wire::Reader(encoded), out);
  }
}

template <class T>
std::string store(const T& value) {
  std::string encoded;
  wire::Writer writer(encoded);
  if constexpr (std::same_as<T, Value>) {
    writer.value(value);
  } else if constexpr (Graph<T>) {
    GraphCodec<T>::store(writer, value);
  } else {
    emit(writer, value);
  }
  return encoded;
}

}  // namespace serbench::detail
