// Types, as the library's reflection describes them.
#pragma once

#include <flatbuffers/reflection.h>

#include <serbench/number.hpp>
#include <serbench/serbench.hpp>

namespace reflected {

using flatbuffers::uoffset_t;
using reflection::BaseType;
using serbench::Value;

// Calls use(N{}) with a scalar's C++ type.
auto with_type(BaseType type, auto&& use) {
  switch (type) {
    case reflection::Bool:
      return use(bool{});
    case reflection::Byte:
      return use(std::int8_t{});
    case reflection::UType:
    case reflection::UByte:
      return use(std::uint8_t{});
    case reflection::Short:
      return use(std::int16_t{});
    case reflection::UShort:
      return use(std::uint16_t{});
    case reflection::Int:
      return use(std::int32_t{});
    case reflection::UInt:
      return use(std::uint32_t{});
    case reflection::Long:
      return use(std::int64_t{});
    case reflection::ULong:
      return use(std::uint64_t{});
    case reflection::Float:
      return use(float{});
    case reflection::Double:
      return use(double{});
    default:
      serbench::unsupported("the adapter has no value for this type");
  }
}

template <class N>
N default_of(const reflection::Field& field) {
  return std::floating_point<N> ? static_cast<N>(field.default_real())
                                : static_cast<N>(field.default_integer());
}

// A field's type, or that of a vector's items.
struct Type {
  Type(const reflection::Schema& schema, BaseType base_type, int index)
      : base(base_type),
        object(base == reflection::Obj ? schema.objects()->Get(index) : nullptr),
        size(flatbuffers::GetTypeSizeInline(base, index, schema)) {}

  bool is_struct() const { return object != nullptr && object->is_struct(); }
  bool is_inline() const { return flatbuffers::IsScalar(base) || is_struct(); }
  std::size_t alignment() const { return is_struct() ? object->minalign() : size; }

  BaseType base;
  const reflection::Object* object;
  std::size_t size;
};

inline Type type_of(const reflection::Schema& schema, const reflection::Field& field) {
  return {schema, field.type()->base_type(), field.type()->index()};
}

inline Type item_of(const reflection::Schema& schema, const reflection::Field& field) {
  return {schema, field.type()->element(), field.type()->index()};
}

// The member of a union that has this code, if any.
inline std::optional<Type> member_of(const reflection::Schema& schema,
                                     const reflection::Field& field, std::int64_t code) {
  const auto* member = schema.enums()->Get(field.type()->index())->values()->LookupByKey(code);
  if (code == 0 || member == nullptr) {
    return {};
  }
  return Type(schema, member->union_type()->base_type(), member->union_type()->index());
}

}  // namespace reflected
