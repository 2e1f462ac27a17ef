library: Gson
url: https://github.com/google/gson
language: java
priority: 90
build_seconds: {fixed: 2.5, per_field: 0.01}
with:
  key: "@com.google.gson.annotations.SerializedName"
  omittable: >-
    @com.google.gson.annotations.JsonAdapter(value = Extensions.Omittable.class, nullSafe = false)
rows:
  - {name: gson, standard: json, untyped: true}
