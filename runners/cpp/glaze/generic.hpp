// The values that glaze reads and writes when the data has no type.
#pragma once

#include <glaze/json/generic_fwd.hpp>
#include <glaze/msgpack/common.hpp>
#include <serbench/serbench.hpp>

// The default generic value holds every number as a double.
using Generic = glz::generic_u64;

// The generic value is a variant of JSON's kinds. The binary formats need more alternatives.
template <class... More>
struct Extended {
  using array_t = std::vector<Extended>;
  using object_t = std::map<std::string, Extended>;

  std::variant<std::nullptr_t, std::uint64_t, std::int64_t, double, std::string, bool, array_t,
               object_t, More...>
      data;
};

template <class... More>
struct glz::meta<Extended<More...>> {
  static constexpr auto value = &Extended<More...>::data;
};

template <class Any>
struct Builder {
  using Node = Any;

  static Node null() { return {}; }
  static Node boolean(bool flag) { return holding(flag); }
  static Node int64(std::int64_t number) { return holding(number); }
  static Node uint64(std::uint64_t number) { return holding(number); }
  static Node float64(double number) { return holding(number); }
  static Node string(std::string_view text) { return holding(std::string(text)); }
  static Node bytes(serbench::Bytes data)
    requires(!std::same_as<Any, Generic>)
  {
    return holding(serbench::ByteString(data.begin(), data.end()));
  }
  static Node list(std::size_t /*count*/) { return holding(typename Any::array_t()); }
  static Node map(std::size_t /*count*/) { return holding(typename Any::object_t()); }
  static void append(Node& list, Node&& item) {
    std::get<typename Any::array_t>(list.data).push_back(std::move(item));
  }
  static void insert(Node& map, std::string_view key, Node&& member) {
    std::get<typename Any::object_t>(map.data)[std::string(key)] = std::move(member);
  }
  template <class Held>
  static Node holding(Held held) {
    Node node;
    node.data.template emplace<Held>(std::move(held));
    return node;
  }
};

template <class Any>
serbench::Value to_value(const Any& any) {
  using serbench::Value;
  const serbench::Overloaded convert{
      [](std::nullptr_t) { return Value(); },
      [](const serbench::ByteString& data) { return Value::blob(serbench::bytes(data)); },
      [](const glz::msgpack::ext& extension) {
        return Value::tagged("ext", Value::List{Value(extension.type),
                                                Value::blob(serbench::bytes(extension.data))});
      },
      [](const Any::array_t& items) {
        Value::List list;
        for (const Any& item : items) {
          list.push_back(to_value(item));
        }
        return Value(std::move(list));
      },
      [](const Any::object_t& members) {
        Value::Map map;
        for (const auto& [key, member] : members) {
          map.emplace_back(key, to_value(member));
        }
        return Value(std::move(map));
      },
      [](const auto& scalar) { return Value(scalar); },
  };
  return std::visit(convert, any.data);
}
