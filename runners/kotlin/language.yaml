# Kotlin runs on Java's SDK, build, flags and sampling, with domain classes of its own.
name: Kotlin
like: java
version: [bin/kotlin-version]
sources: [.kt]
spelling:
  bool: Boolean
  i32: Int
  i64: Long
  u64: ULong
  f32: Float
  f64: Double
  timestamp: Long
  bytes: ByteArray
  boxed i32: Int
  list i32: IntArray
  list i64: LongArray
  list f32: FloatArray
  list f64: DoubleArray
  list timestamp: LongArray
  optional: "{}?"
