find_package(Boost 1.90 REQUIRED COMPONENTS iostreams process)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(indicators REQUIRED)
find_package(inja REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(simdjson REQUIRED)
find_package(simdutf REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
find_library(FYAML fyaml REQUIRED)
# FindIconv would choose the C library's, but the iconv.h on the include path is libiconv's.
find_library(ICONV iconv REQUIRED)
find_library(XXHASH xxhash REQUIRED)

# list_sources(DIRECTORY STEM...): adds DIRECTORY/STEM.cpp to the next unit. Each directory uses only
# those that are listed before it.
macro(list_sources directory)
  foreach(stem ${ARGN})
    list(APPEND unit_sources ${directory}/${stem}.cpp)
  endforeach()
endmacro()

# add_unit(NAME LIBRARY...): a library of the listed sources, compiled as one file. Small directories
# share a unit, because each unit instantiates the same JSON, format and range templates again.
macro(add_unit name)
  add_library(${name} STATIC ${unit_sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
  set(unit_sources "")
endmacro()

list_sources(../sdk/src value wire)
list_sources(model schema)
list_sources(support csv_row files json names paths progress yaml)
list_sources(stats statistics)
list_sources(platform cpu file_lock interrupt memory_search parallel process resource_limits
  scratch)
list_sources(datasets array_options fidelity generate minimal_instances part pool references
  type_file type_reader variants)
add_unit(foundation Boost::process fmt::fmt indicators::indicators nlohmann_json::nlohmann_json
  simdutf::simdutf yaml-cpp::yaml-cpp ${XXHASH})
target_include_directories(foundation PUBLIC . ../sdk/include)
target_compile_definitions(foundation PUBLIC SERBENCH_VERSION="${PROJECT_VERSION}")

list_sources(build/templates avro_schema context identifiers proto_context render shape spelling)
add_unit(templates foundation pantor::inja)

list_sources(catalog catalog config language manifest reference_decoders standards)
list_sources(build build build_cost cache_permissions set_up source source_fingerprint)
list_sources(protocol channel launch private_errors runner_client)
list_sources(results completeness csv json_binding key_format result_json run_description
  run_reader run_writer shards)
add_unit(runners templates)

list_sources(input input_files notes path plain sample type_text user_data formats/binary_formats
  formats/byte_source formats/format formats/readers formats/csv_column formats/csv_head
  formats/csv_layout formats/csv_number formats/csv_plausibility formats/csv_reader
  formats/csv_scanner formats/csv_table formats/header formats/json_reader formats/json_text
  formats/parquet_reader formats/text_stream formats/toml_reader formats/yaml_reader
  inference/conform inference/infer inference/keys inference/survey annotated_scalar
  inference/key_patterns formats/extended_json formats/json_cursor formats/large_document
  formats/toml_chunks formats/yaml_parser formats/yaml_scalar proto/proto_file proto/proto_records
  proto/proto_type)
add_unit(input runners Boost::iostreams simdjson::simdjson ${FYAML} ${ICONV})
# These include large headers that nothing else needs.
set_source_files_properties(
  input/formats/format.cpp input/formats/json_reader.cpp input/formats/toml_reader.cpp
  input/formats/byte_source.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

list_sources(validation acceptance audit audit_data cache cache_checks checks deferred_parsing
  disclosure fidelity_check format_check input_validation layout_checks memory_checks round_trip
  timing_inputs)
list_sources(sampling calibration compression machine memcpy_time runner_measurement sampler
  schedule)
list_sources(pipeline build_set description generated_workload preview resume run run_plan
  run_spec slurm stored_options time_estimate user_dataset user_workload validate workload)
add_unit(pipeline input ZLIB::ZLIB zstd::libzstd_shared)

list_sources(report filter headlines merge notices page parent ranking_page ranks report
  report_json row_facts summary compare/comparison compare/comparison_page link/bandwidth
  link/link link/link_output link/pairing)
add_unit(report runners)

list_sources(compliance baseline case_file compliance_runner interop judge score session values
  cbor_reader interop_cause interop_evidence interop_exchange interop_output rerun catalog_json
  cross_check decoder_faults edge_values edge_verdict proto_cases proto_codec compliance_report
  report_text stored_report)
add_unit(compliance pipeline report)

list_sources(compliance/suites arrow bson cbor dates gzip ion json msgpack orc parquet suites toml
  yaml)
add_unit(suites compliance)

list_sources(report/html dashboard parts run_changes run_groups score_cells slice verdicts)
add_unit(html compliance)

list_sources(commands audit compare comply doctor infer list new_runner print report)
list_sources(commands arguments help main)
add_executable(serbench ${unit_sources})
target_link_libraries(serbench PRIVATE html suites CLI11::CLI11)

add_subdirectory(programs/proto_reader EXCLUDE_FROM_ALL)

# Optimising the code that runs once would only make the first build longer.
foreach(target serbench suites templates)
  target_compile_options(${target} PRIVATE -O0)
endforeach()
# The linker keeps the first copy of each template, so optimised units must come before those.
foreach(target foundation runners input pipeline report compliance html)
  target_link_options(serbench PRIVATE $<TARGET_OBJECTS:${target}>)
endforeach()
