// What an adapter provides. docs/adding-a-library.md explains each member.
#pragma once

#include <concepts>
#include <iosfwd>
#include <type_traits>
#include <utility>

#include "serbench/bytes.hpp"
#include "serbench/domain.hpp"

namespace serbench {

template <class A>
using ResultOf = decltype(std::declval<A&>().deserialize(Bytes{}));

template <class A, class T>
concept WritesDomain = std::same_as<typename A::Message, T>;

template <class A, class T>
concept ReadsDomain = std::same_as<std::remove_cvref_t<ResultOf<A>>, T>;

template <class A, class T>
concept Adapter =
    requires(A adapter, const A::Message& message, const T& value, T& out, ResultOf<A>& result) {
      requires ByteBuffer<std::remove_cvref_t<decltype(adapter.serialize(message))>>;
      requires WritesDomain<A, T> || requires {
        { adapter.to_message(value) } -> std::same_as<typename A::Message>;
      };
      requires ReadsDomain<A, T> || requires { adapter.to_domain(result, out); };
    };

// Direct routes between the domain struct and bytes, for the end-to-end scope.
template <class A, class T>
concept DirectWriter = requires(A adapter, const T& value) { adapter.serialize_domain(value); };

template <class A, class T>
concept DirectReader =
    requires(A adapter, Bytes input, T& out) { adapter.deserialize_domain(input, out); };

// The library's own way to read some of the fields, or to point at numbers in place.
template <class A, class T>
concept PartReader =
    requires(A adapter, Bytes input, T::Part& out) { adapter.deserialize_part(input, out); };

// Graphs and views are only for the adapters that offer them.
template <class A, class T>
concept Takes = (!Graph<T> || requires { A::kKeepsIdentity; }) && (!Viewed<T> || PartReader<A, T>);

template <class A>
concept Streams =
    requires(A adapter, const A::Message& message, std::ostream& sink, std::istream& source) {
      adapter.write(message, sink);
      adapter.read(source);
    };

template <class A, class T>
concept DirectStreamWriter =
    requires(A adapter, const T& value, std::ostream& sink) { adapter.write_domain(value, sink); };

template <class A, class T>
concept DirectStreamReader =
    requires(A adapter, std::istream& source, T& out) { adapter.read_domain(source, out); };

}  // namespace serbench
