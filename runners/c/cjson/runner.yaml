library: cJSON
url: https://github.com/DaveGamble/cJSON
language: c
priority: 100
prebuilt: true
environment: c
needs: {header: cjson/cJSON.h}
cmake: [-DENABLE_CJSON_TEST=OFF, -DENABLE_CUSTOM_COMPILER_FLAGS=OFF]
link: -lcjson
dom: true
rows:
  - name: cjson
    standard: json
    untyped: true
    lacks: {nul_in_key: &nul "cJSON's strings end at a NUL", nul_in_text: *nul}
