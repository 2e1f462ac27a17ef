cmake_minimum_required(VERSION 3.31)
project(serbench VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Generated data must be the same on every platform, so nothing is fused.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off -pipe)
# A unity build makes every source file look like a header to this warning.
add_compile_options(-Wno-subobject-linkage)

add_subdirectory(src)
add_subdirectory(bench)
add_subdirectory(tests/fuzz)
add_subdirectory(tests/unit)
add_subdirectory(packaging)
