// An adapter that streams note by note, and two that only look as if they did.
#pragma once

#include <sstream>

#include "honest.hpp"

namespace fixture {

template <class T>
struct Streams : Honest<T> {
  void write(const T& message, std::ostream& sink) {
    for (const auto& note : notes_in(message)) {
      const std::string encoded = encode(note);
      sink << encoded.size() << ':' << encoded;
    }
  }

  T read(std::istream& source) {
    T result;
    for (std::size_t size = 0; source >> size && source.ignore();) {
      std::string encoded(size, '\0');
      source.read(encoded.data(), static_cast<std::streamsize>(size));
      if constexpr (Batch<T>) {
        result.f1_items.push_back(decode<typename decltype(result.f1_items)::value_type>(encoded));
      } else {
        result = decode<T>(encoded);
      }
    }
    return result;
  }
};

template <class T>
struct BuffersWrites : Streams<T> {
  void write(const T& message, std::ostream& sink) {
    std::ostringstream whole;
    Streams<T>::write(message, whole);
    sink << whole.view();
  }
};

template <class T>
struct BuffersReads : Streams<T> {
  T read(std::istream& source) {
    std::stringstream whole;
    whole << source.rdbuf();
    return Streams<T>::read(whole);
  }
};

}  // namespace fixture
