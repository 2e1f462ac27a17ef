# How every Java runner is built and started. All rows get these, and a run records them.
name: Java
toolchain: jvm
version: [bin/java, --version]
# docs/languages/java.md gives the reasons.
flags: >-
  -XX:+UseSerialGC -XX:ActiveProcessorCount=2 -Xmn8m -Xms40m -Xmx2g -XX:MaxTenuringThreshold=1
  -XX:CompileCommand=quiet -XX:CompileCommand=dontinline,serbench.Operation$*::call
  -XX:-UsePerfData --sun-misc-unsafe-memory-access=allow
# The JVM would take further flags from these variables, and no run would record them.
command: [/usr/bin/env, -u, JAVA_TOOL_OPTIONS, -u, JDK_JAVA_OPTIONS, -u, _JAVA_OPTIONS,
          tools/bin/java, $flags, "@launch.args"]
built: [runner.jar, launch.args]
sources: [.java, .inja]
spelling:
  bool: boolean
  i32: int
  i64: long
  u64: BigInteger
  f32: float
  f64: double
  timestamp: long
  string: String
  bytes: byte[]
  boxed bool: Boolean
  boxed i32: Integer
  boxed i64: Long
  boxed f32: Float
  boxed f64: Double
  boxed timestamp: Long
  list: List<{}>
  list i32: int[]
  list i64: long[]
  list f32: float[]
  list f64: double[]
  list timestamp: long[]
  map: Map<String, {}>
  message: Domain.{}
  enum: Domain.{}
sampling:
  launch_per: data_set
  windows: 1
  window_ms: 8
  pass_ms: 2
  operation_ms: 8
  warm_up_ms: 2500
  settle_ms: 15
