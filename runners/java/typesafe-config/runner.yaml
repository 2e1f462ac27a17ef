library: Typesafe Config
url: https://github.com/lightbend/config
language: java
build_seconds: {fixed: 2.5, per_field: 0.01}
rows:
  - name: typesafe-config
    standard: hocon
    untyped: true
    lacks: {list_at_top: the root of a Config is an object}
    wraps:
      bytes: bytes as Base64 text
      u64: u64 as the signed integer with the same bits
