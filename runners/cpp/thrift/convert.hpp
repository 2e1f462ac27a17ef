// Conversions between domain values and the members of Thrift's generated classes.
#pragma once

#include <serbench/domain.hpp>

namespace idl {

// `Type` is the generated class for a root T.
template <class T>
struct Generated;

// Either way, for all but messages, whose overloads are generated.
template <class From, class To>
void convert(const From& from, To& to) {
  if constexpr (std::same_as<From, To>) {
    to = from;
  } else if constexpr (std::is_scalar_v<To>) {
    to = static_cast<To>(from);
  } else if constexpr (serbench::Map<To>) {
    to.clear();
    for (const auto& [key, member] : from) {
      convert(member, to.try_emplace(to.end(), key)->second);
    }
  } else if constexpr (serbench::List<To>) {
    to.resize(from.size());
    for (std::size_t index = 0; index < from.size(); ++index) {
      convert(from[index], to[index]);
    }
  } else {
    to.assign(from.begin(), from.end());
  }
}

}  // namespace idl
