#include "build/templates/shape.hpp"

#include <fmt/format.h>

#include <set>

#include "support/json.hpp"

namespace serbench {
namespace {

std::size_t count_new_fields(const Type& type, std::set<std::string>& seen) {
  const bool named = type.kind == TypeKind::kRecord || type.kind == TypeKind::kTuple;
  const std::optional<std::string> shape = named ? get_shape_key(type) : std::nullopt;
  if (shape && !seen.insert(*shape).second) {
    return 0;
  }
  std::size_t count = named ? type.members.size() : 0;
  for (const Member& member : type.members) {
    count += count_new_fields(member.type, seen);
  }
  return count;
}

}  // namespace

std::optional<std::string> get_shape_key(const Type& type) {
  if (type.kind == TypeKind::kShared || type.kind == TypeKind::kLink) {
    return {};
  }
  std::string shape = kind_name(type.kind) + dump(type.symbols) + "(";
  for (const Member& member : type.members) {
    const std::optional<std::string> held = get_shape_key(member.type);
    if (!held || member.proto) {
      return {};
    }
    shape += fmt::format("{}:{}{}{},", member.name.size(), member.name, member.omittable, *held);
  }
  return shape + ")";
}

std::size_t count_fields(const Type& type) {
  std::set<std::string> seen;
  return count_new_fields(type, seen);
}

}  // namespace serbench
