library: Boost.JSON
url: https://github.com/boostorg/json
language: cpp
streams: true
dom: true
build_per_type: true
build_seconds: {fixed: 2.3, per_type: 11, per_field: 0.1}
prebuilt: true
needs:
  header: boost/json.hpp
  remedy: install Boost 1.83 or later, or put a copy's prefix in CMAKE_PREFIX_PATH
link: -lboost_json -lboost_container
rows:
  - {name: boost-json, standard: json, untyped: true, reference_rank: 2}
