// The untyped adapter: the same builder and verifier, led by a parsed schema.
#pragma once

#include <flatbuffers/idl.h>
#include <flatbuffers/util.h>

#include <ranges>

#include "reflection.hpp"

namespace reflected {

struct Reader {
  // `place` holds an inline value, or the offset to any other.
  Value read(const Type& type, const std::uint8_t* place) const {
    if (type.is_struct()) {
      Value::Map map;
      for (const auto* field : *type.object->fields()) {
        map.emplace_back(field->name()->str(),
                         read(type_of(schema, *field), place + field->offset()));
      }
      return map;
    }
    if (type.base == reflection::String) {
      return follow<flatbuffers::String>(place).str();
    }
    if (type.base == reflection::Obj) {
      return table(*type.object, follow<flatbuffers::Table>(place));
    }
    return with_type(type.base, [&]<class N>(N /*type*/) -> Value {
      using Stored = std::conditional_t<std::same_as<N, bool>, std::uint8_t, N>;
      return static_cast<N>(flatbuffers::ReadScalar<Stored>(place));
    });
  }

  Value table(const reflection::Object& object, const flatbuffers::Table& in) const {
    Value::Map map;
    for (const auto* field : *object.fields()) {
      if (std::optional<Value> value = member(in, *field)) {
        map.emplace_back(field->name()->str(), std::move(*value));
      }
    }
    return map;
  }

  std::optional<Value> member(const flatbuffers::Table& in, const reflection::Field& field) const {
    const Type type = type_of(schema, field);
    const std::uint8_t* place = in.GetAddressOf(field.offset());
    if (place == nullptr) {
      if (!flatbuffers::IsScalar(type.base) || field.optional()) {
        return {};
      }
      return with_type(type.base, [&]<class N>(N /*type*/) { return Value(default_of<N>(field)); });
    }
    if (type.base == reflection::Union) {
      const auto code =
          in.GetField<std::uint8_t>(field.offset() - sizeof(flatbuffers::voffset_t), 0);
      return member_of(schema, field, code).transform([&](Type held) { return read(held, place); });
    }
    if (type.base != reflection::Vector) {
      return read(type, place);
    }
    const Type item = item_of(schema, field);
    const auto& vector = follow<flatbuffers::VectorOfAny>(place);
    Value::List list;
    for (std::size_t index = 0; index < vector.size(); ++index) {
      list.push_back(read(item, vector.Data() + (index * item.size)));
    }
    return list;
  }

  template <class Target>
  static const Target& follow(const std::uint8_t* place) {
    return *reinterpret_cast<const Target*>(place + flatbuffers::ReadScalar<uoffset_t>(place));
  }

  const reflection::Schema& schema;
};

struct Writer {
  using Offset = flatbuffers::Offset<void>;

  void lay_out(const Type& type, const Value& value, std::uint8_t* place) const {
    if (!type.is_struct()) {
      return with_type(type.base, [&]<class N>(N /*type*/) {
        flatbuffers::WriteScalar(place, serbench::number_of<N>(value));
      });
    }
    for (const auto* field : *type.object->fields()) {
      lay_out(type_of(schema, *field), value.at(field->name()->str()), place + field->offset());
    }
  }

  void push(const Type& type, const Value& value) {
    std::vector<std::uint8_t> bytes(type.size);
    lay_out(type, value, bytes.data());
    builder.Align(type.alignment());
    builder.PushBytes(bytes.data(), bytes.size());
  }

  Offset build(const Type& type, const Value& value) {
    return type.base == reflection::String ? builder.CreateString(value.text()).Union()
                                           : table(*type.object, value);
  }

  Offset vector(const Type& item, const Value::List& list) {
    if (!item.is_inline()) {
      std::vector<Offset> offsets;
      offsets.reserve(list.size());
      for (const Value& value : list) {
        offsets.push_back(build(item, value));
      }
      return builder.CreateVector(offsets).Union();
    }
    builder.StartVector(list.size(), item.size, item.alignment());
    for (const Value& value : list | std::views::reverse) {
      push(item, value);
    }
    return builder.EndVector(list.size());
  }

  // Null for an inline field.
  Offset child(const reflection::Field& field, const Value& record) {
    const Type type = type_of(schema, field);
    const Value& value = record.at(field.name()->str());
    if (type.base == reflection::Vector) {
      return vector(item_of(schema, field), value.as<Value::List>());
    }
    if (type.base == reflection::Union) {
      const Value& code = record.at(field.name()->str() + flatbuffers::UnionTypeFieldSuffix());
      return build(member_of(schema, field, code.as<std::int64_t>()).value(), value);
    }
    return type.is_inline() ? Offset() : build(type, value);
  }

  void add_inline(const reflection::Field& field, const Value& value) {
    const Type type = type_of(schema, field);
    if (type.is_struct() || field.optional()) {
      push(type, value);
      return builder.TrackField(field.offset(), builder.GetSize());
    }
    with_type(type.base, [&]<class N>(N /*type*/) {
      builder.AddElement(field.offset(), serbench::number_of<N>(value), default_of<N>(field));
    });
  }

  Offset table(const reflection::Object& object, const Value& record) {
    std::vector<std::pair<const reflection::Field*, Offset>> present;
    for (const auto* field : *object.fields()) {
      if (record.find(field->name()->str()) != nullptr) {
        present.emplace_back(field, child(*field, record));
      }
    }
    const uoffset_t start = builder.StartTable();
    for (const auto& [field, offset] : present) {
      if (offset.IsNull()) {
        add_inline(*field, record.at(field->name()->str()));
      } else {
        builder.AddOffset(field->offset(), offset);
      }
    }
    return builder.EndTable(start);
  }

  const reflection::Schema& schema;
  flatbuffers::FlatBufferBuilder builder;
};

class Adapter {
 public:
  using Message = Value;

  static Adapter from_schema(const Value& schema) { return Adapter(schema); }

  flatbuffers::DetachedBuffer serialize(const Value& value) {
    Writer writer{.schema = schema()};
    writer.builder.Finish(writer.table(root(), value), identifier());
    return writer.builder.Release();
  }

  Value deserialize(serbench::Bytes input) {
    if (!flatbuffers::Verify(schema(), root(), input.data(), input.size(), kDefaultDepth,
                             input.size())) {
      serbench::reject("the verifier refused the buffer");
    }
    // Generated verifiers check this themselves, and the reflective one does not.
    if (identifier() != nullptr && !flatbuffers::BufferHasIdentifier(input.data(), identifier())) {
      serbench::reject("the buffer has another file identifier");
    }
    return Reader{schema()}.table(root(), *flatbuffers::GetAnyRoot(input.data()));
  }

 private:
  static constexpr uoffset_t kDefaultDepth = flatbuffers::Verifier::Options().max_depth;

  explicit Adapter(const Value& schema) {
    const char* file = schema.at("file").text().c_str();
    std::string text;
    if (!flatbuffers::LoadFile(file, false, &text) || !parser_.Parse(text.c_str(), nullptr, file) ||
        !parser_.SetRootType(schema.at("root").text().c_str())) {
      serbench::mismatch("a schema that cannot be used: " + parser_.error_, file);
    }
    parser_.Serialize();
  }

  const reflection::Schema& schema() const {
    return *reflection::GetSchema(parser_.builder_.GetBufferPointer());
  }
  const reflection::Object& root() const { return *schema().root_table(); }
  const char* identifier() const {
    return parser_.file_identifier_.empty() ? nullptr : parser_.file_identifier_.c_str();
  }

  flatbuffers::Parser parser_;
};

}  // namespace reflected
