library: kotlinx.serialization
url: https://github.com/Kotlin/kotlinx.serialization
language: kotlin
priority: 100
build_seconds: {fixed: 8, per_field: 0.01}
with:
  kotlinc: -Xplugin=tools/libexec/kotlin/lib/kotlinx-serialization-compiler-plugin.jar
  imports: [kotlinx.serialization.SerialName, kotlinx.serialization.Serializable]
  file: "@file:kotlinx.serialization.UseSerializers(BytesSerializer::class)"
  key: "@SerialName"
  enum: "@Serializable"
  record: "@Serializable"
  tuple_or_union: "@Serializable(NAMESerializer::class)"
  omittable_and_nullable: "@Serializable(PresentSerializer::class)"
  absent_is_default: true
rows:
  - {name: kotlinx-json, standard: json, untyped: true}
  # It reads only into a declared class, so it cannot take the compliance cases' untyped values.
  - name: kotlinx-cbor
    standard: cbor
    lacks: {union: its decoder does not tell a serializer what kind of item comes next}
    wraps: {u64: u64 as the signed integer with the same bits}
