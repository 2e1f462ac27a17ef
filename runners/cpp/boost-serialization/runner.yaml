library: Boost.Serialization
url: https://www.boost.org/libs/serialization
language: cpp
build_seconds: {fixed: 3, per_field: 0.08}
prebuilt: true
needs:
  header: boost/archive/binary_oarchive.hpp
  remedy: install Boost 1.84 or later, or put a copy's prefix in CMAKE_PREFIX_PATH
link: -lboost_serialization
rows:
  - name: boost-serialization
    standard: custom
    data_sets: [suite, realistic, graph]
    offers: [shared, link]
