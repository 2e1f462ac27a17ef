find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_executable(unit-tests EXCLUDE_FROM_ALL
  case_values.cpp csv.cpp fidelity.cpp generate.cpp inference.cpp
  main.cpp pipeline.cpp pool.cpp proto_codec.cpp replies.cpp
  resource_limits.cpp statistics.cpp wire.cpp)
target_link_libraries(unit-tests PRIVATE suites GTest::gtest rapidcheck)
target_compile_options(unit-tests PRIVATE -O0)
