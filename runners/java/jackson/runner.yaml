library: Jackson
url: https://github.com/FasterXML/jackson
language: java
priority: 100
build_seconds: {fixed: 2.5, per_field: 0.01}
with:
  key: "@com.fasterxml.jackson.annotation.JsonProperty"
  omittable: >-
    @com.fasterxml.jackson.annotation.JsonInclude(
    com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL)
  tuple: >-
    @com.fasterxml.jackson.annotation.JsonFormat(
    shape = com.fasterxml.jackson.annotation.JsonFormat.Shape.ARRAY)
rows:
  - {name: jackson-json, standard: json, untyped: true}
  - {name: jackson-cbor, standard: cbor, untyped: true}
  - {name: jackson-smile, standard: smile, untyped: true}
