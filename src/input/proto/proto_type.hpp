// The serbench type that is equivalent to a protobuf message.
#pragma once

#include <span>

#include "input/notes.hpp"
#include "input/proto/proto_file.hpp"

namespace serbench::input {

// A type is a tree, so a message that holds itself is unrolled as far as `messages` go, which are
// as ProtoFile::parse gives them. With none, the type is for drawing values.
DataType type_of_proto(const ProtoFile& file, std::span<const Value> messages,
                       std::vector<Note>& notes);

}  // namespace serbench::input
