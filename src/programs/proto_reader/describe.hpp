// What the core needs to know of a .proto file and its imports, with the features of its syntax or
// edition resolved.
#pragma once

#include <google/protobuf/descriptor.h>

#include <functional>
#include <string>
#include <string_view>

#include "serbench/value.hpp"

namespace serbench {

// Holds google/protobuf/*.proto.
inline constexpr std::string_view kBundledDirectory = SERBENCH_PROTO_INCLUDE;

using PathOf = std::function<std::string(std::string_view name)>;

// `files`, without those that come with libprotobuf; and `messages` and `enums` by full name.
Value describe(const google::protobuf::FileDescriptor& file, const PathOf& path_of);

}  // namespace serbench
