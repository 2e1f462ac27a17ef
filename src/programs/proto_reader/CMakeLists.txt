# A project of its own, which scripts/setup/proto-reader.sh builds when --schema is first given.
# The core's build includes it only so that it is linted.
cmake_minimum_required(VERSION 3.31)
project(serbench-proto LANGUAGES CXX)

find_package(protobuf CONFIG REQUIRED)
get_target_property(proto_include protobuf::libprotobuf INTERFACE_INCLUDE_DIRECTORIES)

set(sdk ../../../sdk)
add_executable(serbench-proto
  describe.cpp main.cpp ${sdk}/src/errors.cpp ${sdk}/src/value.cpp ${sdk}/src/wire.cpp)
set_target_properties(serbench-proto PROPERTIES
  CXX_STANDARD 23 CXX_SCAN_FOR_MODULES OFF UNITY_BUILD ON)
target_include_directories(serbench-proto PRIVATE .. ${sdk}/include)
target_compile_definitions(serbench-proto PRIVATE SERBENCH_PROTO_INCLUDE="${proto_include}")
target_link_libraries(serbench-proto PRIVATE protobuf::libprotobuf protobuf::libprotoc)
