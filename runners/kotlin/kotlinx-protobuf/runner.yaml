library: kotlinx.serialization
url: https://github.com/Kotlin/kotlinx.serialization
language: kotlin
build_seconds: {fixed: 8, per_field: 0.01}
# It has no .proto compiler: the templates turn a file's declarations into annotations.
schemas: [schema.proto]
compiles_proto: true
with:
  kotlinc: -Xplugin=tools/libexec/kotlin/lib/kotlinx-serialization-compiler-plugin.jar
  imports: [kotlinx.serialization.Serializable, kotlinx.serialization.protobuf.*]
  enum: "@Serializable"
  record: "@Serializable"
  packed: "@ProtoPacked"
  proto_annotations: true
  # The classes are then the messages of schemas/schema.proto.j2, which other rows read.
  lowered: true
rows:
  - name: kotlinx-protobuf
    standard: protobuf
    versions: [proto2, proto3]
    untyped: true
    lacks: {proto_groups: kotlinx.serialization cannot declare a group}
