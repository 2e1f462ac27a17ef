// A file's records as proto JSON.
#pragma once

#include "input/proto/proto_options.hpp"
#include "input/sample.hpp"

namespace serbench::input {

// Has libprotobuf parse each record, and leaves in its place a value that conforms to the type
// that is returned. Throws InputError with the record's line and the cause.
DataType parse_proto_records(const ProtoOptions& options, const Sample& sample,
                             std::vector<Record>& records, std::vector<Note>& notes);

}  // namespace serbench::input
