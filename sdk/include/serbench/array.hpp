// What a library of array files writes and reads.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "serbench/errors.hpp"
#include "serbench/value.hpp"

namespace serbench {

// Slowest first.
using Extents = std::vector<std::uint64_t>;

inline std::size_t product(std::span<const std::uint64_t> extents) {
  return std::ranges::fold_left(extents, 1UZ, std::multiplies());
}

// A named array of a file. `values` holds the box of `count` at `start`, which for a write is all.
struct Array {
  std::string name;
  Extents shape;
  Extents start;
  Extents count;
  Numbers values;
};

// Row-major values as lists within lists. With no extents it is the one value.
inline Value nested(std::span<const Value> values, std::span<const std::uint64_t> shape) {
  if (shape.empty()) {
    return values.front();
  }
  const std::size_t stride = product(shape.subspan(1));
  Value::List list;
  for (std::size_t index = 0; index < shape.front(); ++index) {
    list.push_back(nested(values.subspan(index * stride, stride), shape.subspan(1)));
  }
  return list;
}

namespace detail {

// An untyped list of integers, or of floats.
inline Numbers packed(const Value& list) {
  const auto all_as = [&]<class N>(std::vector<N> numbers) -> Numbers {
    for (const Value& item : list.as<Value::List>()) {
      if (!item.is<N>()) {
        unsupported("an array holds numbers of one type");
      }
      numbers.push_back(item.as<N>());
    }
    return numbers;
  };
  if (list.is<Numbers>()) {
    return list.as<Numbers>();
  }
  if (!list.is<Value::List>() || list.as<Value::List>().empty()) {
    unsupported("every field must be an array");
  }
  return list.as<Value::List>().front().is<double>() ? all_as(std::vector<double>())
                                                     : all_as(std::vector<std::int64_t>());
}

// The fields of an instance. `layouts` has their shapes, unless the instance is untyped.
inline std::vector<Array> arrays_of(const Value& instance, const Value* layouts) {
  if (!instance.is<Value::Map>()) {
    unsupported("a file holds named arrays");
  }
  std::vector<Array> arrays;
  for (const auto& [name, member] : instance.as<Value::Map>()) {
    const Value* layout = layouts == nullptr ? nullptr : layouts->find(name.text());
    if (layouts != nullptr && layout == nullptr) {
      unsupported("every field must be an array, and one instance a file");
    }
    Array& array = arrays.emplace_back(Array{.name = name.text(), .values = packed(member)});
    array.shape = {std::visit([](const auto& list) { return list.size(); }, array.values)};
    if (layout != nullptr) {
      array.shape = std::get<Extents>(layout->at("shape").as<Numbers>());
    }
    array.start.resize(array.shape.size());
    array.count = array.shape;
  }
  return arrays;
}

// Zeroed room for reading back the window of `array` that its layout has, or else all of it.
inline Array room_for(const Array& array, const Value* layout) {
  Array room{.name = array.name, .shape = array.shape, .start = array.start, .count = array.count};
  if (layout != nullptr && layout->find("start") != nullptr) {
    room.start = std::get<Extents>(layout->at("start").as<Numbers>());
    room.count = std::get<Extents>(layout->at("count").as<Numbers>());
  }
  std::visit([&]<class List>(const List& /*all*/) { room.values = List(product(room.count)); },
             array.values);
  return room;
}

}  // namespace detail
}  // namespace serbench
