library: json-c
url: https://github.com/json-c/json-c
language: c
priority: 90
prebuilt: true
environment: c
needs: {header: json-c/json.h}
cmake: [-DBUILD_APPS=OFF, -DBUILD_STATIC_LIBS=OFF, -DDISABLE_WERROR=ON]
link: -ljson-c
dom: true
rows:
  - name: json-c
    standard: json
    untyped: true
    lacks: {nul_in_key: "json-c's keys end at a NUL"}
