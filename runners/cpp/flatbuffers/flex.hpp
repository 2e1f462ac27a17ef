// FlexBuffers: the schemaless format, written by its builder and read in place.
#pragma once

#include <flatbuffers/flexbuffers.h>

#include <ranges>
#include <serbench/serbench.hpp>

namespace flex {

using serbench::Kind;

struct Sink {
  void null() { builder.Null(); }
  void boolean(bool flag) { builder.Bool(flag); }
  void int64(std::int64_t number) { builder.Int(number); }
  void uint64(std::uint64_t number) { builder.UInt(number); }
  void float32(float number) { builder.Float(number); }
  void float64(double number) { builder.Double(number); }
  void string(std::string_view text) { builder.String(text.data(), text.size()); }
  void bytes(serbench::Bytes data) { builder.Blob(data.data(), data.size()); }
  template <class N>
  void numbers(std::span<const N> list) {
    builder.Vector(list.data(), list.size());
  }
  void begin_list(std::size_t /*count*/) { starts.push_back(builder.StartVector()); }
  void end_list() {
    builder.EndVector(starts.back(), /*typed=*/false, /*fixed=*/false);
    starts.pop_back();
  }
  void begin_map(std::size_t /*count*/) { starts.push_back(builder.StartMap()); }
  void key(std::string_view text) { builder.Key(text.data(), text.size()); }
  void end_map() {
    builder.EndMap(starts.back());
    starts.pop_back();
  }

  flexbuffers::Builder builder;
  std::vector<std::size_t> starts;
};

struct Node {
  struct Members {
    bool next() { return ++index < keys.size(); }
    std::string_view key() const { return keys[index].AsKey(); }
    Node value() const { return {values[index]}; }

    flexbuffers::TypedVector keys;
    flexbuffers::Vector values;
    std::size_t index = -1;
  };

  Kind kind() const {
    if (value.IsBool()) {
      return Kind::kBool;
    }
    if (value.IsIntOrUint()) {
      return value.IsInt() ? Kind::kInt : Kind::kUint;
    }
    if (value.IsFloat()) {
      return Kind::kFloat;
    }
    if (value.IsString() || value.IsKey()) {
      return Kind::kString;
    }
    if (value.IsBlob()) {
      return Kind::kBytes;
    }
    if (value.IsMap()) {
      return Kind::kMap;
    }
    return value.IsNull() ? Kind::kNull : Kind::kList;
  }
  bool is_null() const { return value.IsNull(); }
  bool boolean() const { return value.AsBool(); }
  std::int64_t int64() const { return value.AsInt64(); }
  std::uint64_t uint64() const { return value.AsUInt64(); }
  double float64() const { return value.AsDouble(); }
  std::string_view string() const {
    const flexbuffers::String text = value.AsString();
    return value.IsKey() ? value.AsKey() : std::string_view(text.c_str(), text.size());
  }
  serbench::Bytes bytes() const { return serbench::bytes(value.AsBlob()); }

  Members members() const {
    const flexbuffers::Map map = value.AsMap();
    return {.keys = map.Keys(), .values = map.Values()};
  }

  // A map sorts its keys, so a record's fields are looked up.
  template <class F>
  std::optional<Node> find(F /*field*/) const {
    const flexbuffers::Reference member = value.AsMap()[F::kName.data()];
    if (F::kOmittable && member.IsNull() && !has_key(F::kName)) {
      return {};
    }
    return Node{member};
  }

  // Lookup gives null for a missing key too.
  bool has_key(std::string_view key) const {
    const flexbuffers::TypedVector keys = value.AsMap().Keys();
    const auto key_at = [&](std::size_t index) { return std::string_view(keys[index].AsKey()); };
    return std::ranges::binary_search(std::views::iota(0UZ, keys.size()), key, {}, key_at);
  }

  void items(auto&& visit) const {
    if (value.IsTypedVector()) {
      each(value.AsTypedVector(), visit);
    } else if (SERBENCH_UNTYPED && value.IsFixedTypedVector()) {
      each(value.AsFixedTypedVector(), visit);
    } else {
      each(value.AsVector(), visit);
    }
  }

  static void each(const auto& vector, auto& visit) {
    for (std::size_t index = 0, size = vector.size(); index < size; ++index) {
      visit(Node{vector[index]});
    }
  }

  flexbuffers::Reference value;
};

template <class T>
class Adapter {
 public:
  using Message = T;

  const std::vector<std::uint8_t>& serialize(const T& value) {
    sink_.builder.Clear();
    serbench::emit(sink_, value);
    sink_.builder.Finish();
    return sink_.builder.GetBuffer();
  }

  Node deserialize(serbench::Bytes input) {
    const Node root = verified(input);
    serbench::touch<T>(root);
    return root;
  }

  void to_domain(const Node& root, T& out) { serbench::extract(root, out); }
  void deserialize_domain(serbench::Bytes input, T& out) { to_domain(verified(input), out); }

 private:
  static Node verified(serbench::Bytes input) {
    if (!flexbuffers::VerifyBuffer(input.data(), input.size())) {
      serbench::reject("the verifier refused the buffer");
    }
    return {flexbuffers::GetRoot(input.data(), input.size())};
  }

  Sink sink_;
};

}  // namespace flex
