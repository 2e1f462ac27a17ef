add_executable(bench-sampler sampler/main.cpp sampler/subjects.cpp)
target_link_libraries(bench-sampler PRIVATE report pipeline CLI11::CLI11)
target_compile_options(bench-sampler PRIVATE -O0)

add_executable(bench-fairness fairness/main.cpp)
target_link_libraries(bench-fairness PRIVATE report pipeline CLI11::CLI11)
target_compile_options(bench-fairness PRIVATE -O0)
add_subdirectory(fairness/plain EXCLUDE_FROM_ALL)

add_executable(bench-harnesses harnesses/main.cpp)
target_link_libraries(bench-harnesses PRIVATE report pipeline CLI11::CLI11)
target_compile_options(bench-harnesses PRIVATE -O0)

add_executable(bench-large-file large_file/main.cpp)
target_link_libraries(bench-large-file PRIVATE input CLI11::CLI11)
