# The plain programs get the runners' flags, and none of the core's.
set(language ${PROJECT_SOURCE_DIR}/runners/cpp/language.yaml)
file(STRINGS ${language} flags REGEX "^flags: ")
string(REPLACE "flags: " "" CMAKE_CXX_FLAGS "${flags}")
set_directory_properties(PROPERTIES COMPILE_OPTIONS "" CMAKE_CONFIGURE_DEPENDS ${language})
set(CMAKE_UNITY_BUILD OFF)

set(conda $ENV{SERBENCH_TOOLS}/conda)
set(debian $ENV{SERBENCH_TOOLS}/debian/usr)
include_directories(SYSTEM ${conda}/include ${CMAKE_CURRENT_BINARY_DIR})
add_compile_options(-idirafter${debian}/include)
add_compile_definitions(MSGPACK_NO_BOOST PROTOBUF_USE_DLLS)
link_directories(${conda}/lib ${debian}/lib/x86_64-linux-gnu)
add_link_options(LINKER:--as-needed)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_custom_command(
  OUTPUT document.pb.cc document.capnp.c++
  DEPENDS document.proto document.fbs document.capnp
  COMMAND ${conda}/bin/protoc -I${here} --cpp_out=. document.proto
  COMMAND ${conda}/bin/flatc --cpp ${here}/document.fbs
  COMMAND ${conda}/bin/capnp compile -I${conda}/include --src-prefix=${here}
          -o${conda}/bin/capnpc-c++ ${here}/document.capnp)
add_custom_target(plain-schemas DEPENDS document.pb.cc)
add_library(plain-generated STATIC document.pb.cc document.capnp.c++)
add_dependencies(plain-generated plain-schemas)
set_target_properties(plain-generated PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_custom_target(plain-programs)

# program(ROW LIBRARY...): ROW.cpp, as the program plain-ROW.
function(program row)
  add_executable(plain-${row} ${row}.cpp)
  target_link_libraries(plain-${row} PRIVATE ${ARGN})
  add_dependencies(plain-${row} plain-schemas)
  add_dependencies(plain-programs plain-${row})
endfunction()

execute_process(
  COMMAND ${conda}/bin/pkg-config --libs-only-l ${conda}/lib/pkgconfig/protobuf.pc
  OUTPUT_VARIABLE protobuf OUTPUT_STRIP_TRAILING_WHITESPACE)

program(capnproto plain-generated -lcapnp -lkj)
program(flatbuffers)
program(glaze-json)
program(msgpack-cxx)
program(protobuf plain-generated ${protobuf})
program(rapidjson)
program(simdjson -lsimdjson)
program(yyjson -lyyjson)
