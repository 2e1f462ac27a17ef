library: simdjson
url: https://github.com/simdjson/simdjson
language: cpp
priority: 70
build_seconds: {fixed: 5, per_field: 0.3}
prebuilt: true
needs:
  header: simdjson.h
  remedy: install simdjson 4, or put a copy's prefix in CMAKE_PREFIX_PATH
# It would install an amalgamation as old as its last release, and not the checkout's headers.
cmake: [-DSIMDJSON_SINGLEHEADER=OFF]
link: -lsimdjson
rows:
  - {name: simdjson, standard: json, untyped: true, reference_rank: 3}
