library: libbson
url: https://github.com/mongodb/mongo-c-driver
language: cpp
build_seconds: {fixed: 1.5, per_field: 0.08}
prebuilt: true
needs:
  header: libbson-1.0/bson/bson.h
  remedy: install libbson 1.23, or put a copy's prefix in CMAKE_PREFIX_PATH
flags: -isystem library/include/libbson-1.0
link: -lbson-1.0
rows:
  - {name: libbson, standard: bson, untyped: true, reference_rank: 1}
