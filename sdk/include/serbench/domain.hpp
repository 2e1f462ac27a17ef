// What generated domain structs are made of, and concepts for walking them.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "serbench/value.hpp"

namespace serbench {

using ByteString = std::vector<std::uint8_t>;

template <std::size_t Size>
struct Name {
  consteval Name(const char (&literal)[Size]) { std::copy_n(literal, Size, text.begin()); }
  std::array<char, Size> text{};
};

// A field, known at compile time. An omittable field's member is a std::optional, and is left
// out when empty; any other empty std::optional is a null.
template <Name kText, int kFieldNumber, bool kIsOmittable>
struct Field {
  // NUL-terminated, with static storage.
  static constexpr std::string_view kName{kText.text.data(), kText.text.size() - 1};
  static constexpr int kNumber = kFieldNumber;
  static constexpr bool kOmittable = kIsOmittable;

  constexpr operator std::string_view() const { return kName; }
};

// A generated record or tuple.
template <class T>
concept Struct = requires { T::kTuple; };

template <class T>
concept Tuple = Struct<T> && T::kTuple;

template <class T, template <class...> class Template>
inline constexpr bool kInstanceOf = false;
template <class... Arguments, template <class...> class Template>
inline constexpr bool kInstanceOf<Template<Arguments...>, Template> = true;

template <class T>
concept Enum = std::is_enum_v<T>;
template <class T>
concept List = kInstanceOf<T, std::vector> && !std::same_as<T, ByteString>;
template <class T>
concept NumberList = List<T> && Number<typename T::value_type>;
template <class T>
concept Map = kInstanceOf<T, std::map>;
template <class T>
concept Optional = kInstanceOf<T, std::optional>;
template <class T>
concept Union = kInstanceOf<T, std::variant>;
// A record that has an identity: `shared` owns it, and a `link` does not.
template <class T>
concept Reference = kInstanceOf<T, std::shared_ptr> || kInstanceOf<T, std::weak_ptr>;
// A view's numbers, where they lie in the input.
template <class T>
concept NumberSpan = std::same_as<T, std::span<const typename T::value_type>>;

// A type that holds references.
template <class T>
concept Graph = requires { T::kGraph; };
// A type that is read back as `T::Part`: some of its fields, or a view.
template <class T>
concept HasPart = requires { typename T::Part; };
template <class T>
concept Viewed = HasPart<T> && T::Part::kView;

// An enum's symbols, by value. Specialised by generated code.
template <Enum E>
inline constexpr std::array<std::string_view, 0> kSymbols{};

template <Enum E>
std::string_view symbol(E value) {
  return kSymbols<E>[static_cast<std::size_t>(value)];
}

// Calls visit(Field<...>, member) for each field in order.
template <class T>
  requires Struct<std::remove_const_t<T>>
void for_each_field(T& value, auto&& visit) {
  std::remove_const_t<T>::fields(value, visit);
}

// The same, without absent fields and with the others unwrapped.
void for_each_present(const Struct auto& value, auto&& visit) {
  for_each_field(value, [&]<class F>(F field, const auto& member) {
    if constexpr (!F::kOmittable) {
      visit(field, member);
    } else if (member) {
      visit(field, *member);
    }
  });
}

std::size_t count_present(const Struct auto& value) {
  std::size_t count = 0;
  for_each_present(value, [&](auto /*field*/, const auto& /*member*/) { ++count; });
  return count;
}

// The held value, made if there is none, so that a reused struct keeps its buffers.
template <class V>
V& engage(std::optional<V>& slot) {
  return slot ? *slot : slot.emplace();
}

template <std::size_t kIndex, class... Alternatives>
auto& engage(std::variant<Alternatives...>& slot) {
  return slot.index() == kIndex ? std::get<kIndex>(slot) : slot.template emplace<kIndex>();
}

// Makes the compiler produce a scalar, or a string's address and length, that nothing else uses.
template <class V>
  requires std::is_scalar_v<V>
void use(V value) {
  asm volatile("" : : "r,x,m"(value));
}

inline void use(std::string_view text) {
  use(text.data());
  use(text.size());
}

inline void use(Bytes data) { use(data.text()); }

}  // namespace serbench
