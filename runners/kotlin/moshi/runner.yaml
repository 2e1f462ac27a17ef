library: Moshi
url: https://github.com/square/moshi
language: kotlin
priority: 90
build_seconds: {fixed: 12, per_field: 0.01}
with:
  imports: [com.squareup.moshi.Json, com.squareup.moshi.JsonClass]
  key: "@Json"
  key_parameter: name
  record: "@JsonClass(generateAdapter = true)"
  omittable: "@Omittable"
generate:
  - command: source/codegen.sh
    inputs: [Domain.kt, source/codegen.sh]
    outputs: [codegen.done]
rows:
  - {name: moshi, standard: json, untyped: true}
