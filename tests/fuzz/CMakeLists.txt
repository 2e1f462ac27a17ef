# run.sh builds the targets, with clang. They are listed here only so that they are linted.
add_library(fuzz-targets OBJECT EXCLUDE_FROM_ALL cases.cpp replies.cpp requests.cpp text.cpp wire.cpp)
set_target_properties(fuzz-targets PROPERTIES UNITY_BUILD OFF)
target_include_directories(fuzz-targets PRIVATE ../..)
target_link_libraries(fuzz-targets PRIVATE foundation)
