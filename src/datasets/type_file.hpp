// Reads data types from YAML. docs/data.md describes the format.
#pragma once

#include <string>
#include <vector>

#include "datasets/type_reader.hpp"
#include "model/schema.hpp"
#include "support/files.hpp"

namespace serbench {

// The data set of a type that the user passes as a file.
inline constexpr std::string_view kCustomDataSet = "custom";

// Each setting is TYPE.FIELD[.FIELD...].OPTION=VALUE; those for other types are ignored.
DataType load_type(const fs::path& file, std::string data_set,
                   const std::vector<std::string>& settings = {});

// types/<data set>/<type>.yaml
std::vector<DataType> load_builtin_types(const std::vector<std::string>& settings = {});

}  // namespace serbench
