# How every Go runner is built and started. docs/languages/go.md gives the reasons.
name: Go
toolchain: go
version: [bin/go, version]
flags: -trimpath -ldflags=-w
environment:
  # The collector shares the one processor, so all its work is on the clock.
  GOMAXPROCS: "1"
  # The SDK holds the live heap at 16 MiB, so a cycle starts about every 4 MiB, Go's usual minimum.
  GOGC: "25"
  GOMEMLIMIT: "off"
  GODEBUG: ""
  # A crash is reported by its last line, which for a panic is then the cause, not a stack frame.
  GOTRACEBACK: none
command: [runner]
counting_command: [runner]
built: [runner]
sources: [.go]
# For the protobuf conversions. The other dialects' types vary by library, in runners/go/generate.
spelling:
  timestamp: int64
  bool: bool
  i32: int32
  i64: int64
  u64: uint64
  f32: float32
  f64: float64
  string: string
  bytes: "[]byte"
  list: "[]{}"
  map: "map[string]{}"
  optional: "*{}"
sampling:
  launch_per: data_set
  windows: 1
  window_ms: 24
  pass_ms: 4
  operation_ms: 24
  # Nothing is compiled after the first call, so times settle at once.
  warm_up_ms: 400
  settle_ms: 15
