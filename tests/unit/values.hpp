// Values and types for the tests, from a seed or from YAML text.
#pragma once

#include <unistd.h>

#include <bit>

#include "datasets/random.hpp"
#include "datasets/type_file.hpp"
#include "serbench/value.hpp"

namespace serbench::test {

inline std::string any_bytes(Random& random) {
  std::string bytes(random.next_integer(12), '\0');
  for (char& byte : bytes) {
    byte = static_cast<char>(random.next_integer(255));
  }
  return bytes;
}

// A value of any kind. Floats are generated from random bits.
inline Value any_value(Random& random, int depth = 3) {
  const std::uint64_t bits = random.next_skewed_integer(~std::uint64_t{0});
  const auto number = std::bit_cast<double>(random.next_integer(~std::uint64_t{0}));
  Value::List items{Value(),
                    random.next_bool(0.5),
                    bits,
                    static_cast<std::int64_t>(~bits),
                    Value::BigInt{"-1" + std::string(20 + (bits % 9), '7')},
                    number,
                    any_bytes(random),
                    Value::Blob{any_bytes(random)},
                    Numbers(std::vector(bits % 4, static_cast<std::int32_t>(bits))),
                    Numbers(std::vector(bits % 4, number))};
  if (depth == 0 || random.next_bool(0.3)) {
    return items[random.next_integer(items.size() - 1)];
  }
  if (random.next_bool(0.2)) {
    return Value::tagged(any_bytes(random), any_value(random, depth - 1));
  }
  Value::List list(random.next_integer(3));
  Value::Map map;
  for (Value& item : list) {
    item = any_value(random, depth - 1);
    map.emplace_back(any_value(random, 0), item);
  }
  return random.next_bool(0.5) ? Value(list) : Value(map);
}

inline DataType type_of(std::string_view yaml) {
  const fs::path file = fs::temp_directory_path() / ("serbench-" + std::to_string(getpid()));
  write_file(file, yaml);
  DataType type = load_type(file, "test");
  fs::remove(file);
  type.name = "test";
  return type;
}

}  // namespace serbench::test
