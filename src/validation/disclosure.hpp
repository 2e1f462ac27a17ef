// Describes a user's schema without its text. An alias gives a name's position, from 1, and its
// length in bytes: "field3_len7" is the third field of its record.
#pragma once

#include "datasets/fidelity.hpp"
#include "protocol/launch.hpp"

namespace serbench {

// A type with the same structure, and aliases for its field names and enum symbols.
DataType anonymize_type(const DataType& type);

// The name of a top-level field of the row's type, or its alias if `row.private_data` is set.
std::string get_storable_field_name(const BuiltRow& row, const std::string& name);

// The path of `difference` in the row's type, as in $.users.*.name. It has no map key, and has
// aliases if `row.build->private_names` is set.
std::string format_schema_path(const Difference& difference, const BuiltRow& row, bool batch);

}  // namespace serbench
