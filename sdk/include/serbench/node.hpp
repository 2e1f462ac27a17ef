// A node is an adapter's cheap handle on one value of a library's DOM, cursor or in-place buffer.
// `extract` and `touch` read each node once, in order, so a forward-only cursor will do.
//
// A node has kind(), boolean(), int64(), float64(), string(), items(visit), which calls
// visit(node) for each item, and members(), a cursor with next() -> bool, key() and value().
//
// These are used where the node has them:
//   is_null()         true, and consumes it, if null; otherwise kind() is called
//   uint64()          otherwise int64(), by its bits
//   float32()         otherwise float64(), narrowed
//   bytes()           otherwise string(), as Base64
//   numbers(vector&)  reads a packed list and returns true, or returns false
//   find(Field)       std::optional of a record's member, for DOMs that do not keep order
//   reference(out)    points `out` at the record that the node is, or is an alias of
//   other()           the Value of a node whose kind is kOther
//   key_value()       on the cursor: a key of any kind, as a Value
#pragma once

#include <utility>

#include "serbench/domain.hpp"
#include "serbench/errors.hpp"
#include "serbench/kind.hpp"

namespace serbench::detail {

bool is_null(auto& node) {
  if constexpr (requires { node.is_null(); }) {
    return node.is_null();
  } else {
    return node.kind() == Kind::kNull;
  }
}

template <class V>
V read_number(auto& node) {
  if constexpr (std::same_as<V, bool>) {
    return node.boolean();
  } else if constexpr (std::same_as<V, std::uint64_t> && requires { node.uint64(); }) {
    return node.uint64();
  } else if constexpr (std::integral<V>) {
    return static_cast<V>(node.int64());
  } else if constexpr (std::same_as<V, float> && requires { node.float32(); }) {
    return node.float32();
  } else {
    return static_cast<V>(node.float64());
  }
}

// A type's alternatives differ in kind, which is how a self-describing format tells them apart.
template <class V>
bool holds(Kind kind) {
  if constexpr (std::same_as<V, bool>) {
    return kind == Kind::kBool;
  } else if constexpr (Number<V>) {
    return kind == Kind::kInt || kind == Kind::kUint || kind == Kind::kFloat;
  } else if constexpr (List<V> || Tuple<V>) {
    return kind == Kind::kList;
  } else if constexpr (Map<V> || Struct<V>) {
    return kind == Kind::kMap;
  } else {
    return kind == Kind::kString || kind == Kind::kBytes;
  }
}

// Calls read(std::integral_constant<index>) for the alternative that holds `kind`.
template <Union U, std::size_t kIndex = 0>
void read_alternative(Kind kind, auto&& read) {
  if constexpr (kIndex == std::variant_size_v<U>) {
    mismatch("a value that fits no alternative of", "a union");
  } else if (holds<std::variant_alternative_t<kIndex, U>>(kind)) {
    read(std::integral_constant<std::size_t, kIndex>{});
  } else {
    read_alternative<U, kIndex + 1>(kind, read);
  }
}

// Calls read(field, member, node) for each member of a record, and absent(member) for each
// omittable field that is not where it would be. Members in the type's order take one sweep.
template <class S>
void read_members(auto& node, S& out, auto&& read, auto&& absent) {
  auto members = node.members();
  bool more = members.next();
  int missing = 0;
  for (bool first = true, moved = true; first || (more && moved); first = false) {
    moved = first;
    for_each_field(out, [&]<class F>(F field, auto& member) {
      if (more && std::string_view(members.key()) == F::kName) {
        read(field, member, members.value());
        more = members.next();
        moved = true;
        missing -= static_cast<int>(!first && !F::kOmittable);
      } else if constexpr (F::kOmittable) {
        if (first) {
          absent(member);
        }
      } else {
        missing += static_cast<int>(first);
      }
    });
  }
  if (more) {
    mismatch("an unknown field", members.key());
  }
  if (missing != 0) {
    mismatch("a missing field in", S::kName);
  }
}

// Calls read(field, member, node) for each item of a tuple.
void read_positions(auto& node, auto& out, auto&& read) {
  int number = 0;
  node.items([&](auto&& item) {
    ++number;
    for_each_field(out, [&]<class F>(F field, auto& member) {
      if (F::kNumber == number) {
        read(field, member, item);
      }
    });
  });
}

}  // namespace serbench::detail
