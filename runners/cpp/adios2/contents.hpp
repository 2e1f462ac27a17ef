// Every variable of a directory, for the compliance cases.
#pragma once

#include <adios2.h>

#include <serbench/files.hpp>

namespace bp {

using serbench::Value;

template <class... Types>
Value read_variable(adios2::IO& io, adios2::Engine& engine, const std::string& name) {
  std::optional<Value> value;
  const auto read_if_of = [&]<class N>(std::vector<N> values) {
    if (io.VariableType(name) == adios2::GetType<N>()) {
      const adios2::Variable<N> variable = io.InquireVariable<N>(name);
      const serbench::Extents shape = variable.Shape();
      values.resize(serbench::product(shape));
      engine.Get(variable, values.data(), adios2::Mode::Sync);
      value = serbench::nested(Value::List(values.begin(), values.end()), shape);
    }
  };
  (read_if_of(std::vector<Types>()), ...);
  if (!value) {
    serbench::unsupported("the adapter has no value for this type");
  }
  return *value;
}

inline Value contents(adios2::IO& io, adios2::Engine& engine) {
  Value::Map variables;
  for (const auto& [name, about] : io.AvailableVariables(true)) {
    variables.emplace_back(
        name,
        read_variable<char, std::int8_t, std::int16_t, std::int32_t, std::int64_t, std::uint8_t,
                      std::uint16_t, std::uint32_t, std::uint64_t, float, double, std::string>(
            io, engine, name));
  }
  return variables;
}

}  // namespace bp
