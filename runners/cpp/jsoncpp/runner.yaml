library: JsonCpp
url: https://github.com/open-source-parsers/jsoncpp
language: cpp
dom: true
build_seconds: {fixed: 1.8, per_field: 0.04}
prebuilt: true
needs:
  header: json/json.h
  remedy: install JsonCpp 1.9.7 or later, or put a copy's prefix in CMAKE_PREFIX_PATH
cmake: [-DJSONCPP_WITH_TESTS=OFF, -DBUILD_STATIC_LIBS=OFF, -DBUILD_OBJECT_LIBS=OFF]
link: -ljsoncpp
rows:
  - {name: jsoncpp, standard: json, untyped: true, reference_rank: 4}
