# docs/method.md gives the reasons for these values. `--config FILE` overrides any of them.

seed: 1

# Repetition 0 is logged and then dropped as warm-up. `n` and `pool_instances` shrink the matrix.
# Where a language shares repetitions among `launches`, those are by default their square root.
default_mode: all-single
modes:
  smoke: {repetitions: 2, n: [1], pool_instances: 64}
  all-single: {repetitions: 10}
  full: {repetitions: 100}
  research: {repetitions: 500}
  # For two builds that `compare` times in turns. Under ten cells, they fill the same time.
  compare: {repetitions: 50, most_repetitions: 200}

default_data_sets: [suite]
# A row runs these unless its manifest has `data_sets`.
general_data_sets: [suite, realistic]
# A --config file can override the manifests with two more keys:
#   serializer_data_sets: {yyjson: [suite], python/orjson: [columnar]}   # by row
#   stream_opt_in: {cpp: [rapidjson]}                                    # all of a language's rows

pool:
  instances: 1024
  kilobytes: 1024

sampling:
  windows: 10
  # A window is as many whole passes as it takes to last this long.
  window_ms: 0.2
  # A row that would take longer for a pass over the pool takes a prefix of it.
  pass_ms: 0.6
  # Long windows are fewer, so that together they last about this long, and at least one.
  operation_ms: 1.3
  # A language.yaml may change any of these, and share each launch: `type` or `data_set`.
  launch_per: repetition
  # A shared launch runs each operation until its time has held this long, or at most that long.
  settle_ms: 50
  warm_up_ms: 1000

# For each runner process. `seconds` and `output_megabytes` count from each request.
limits:
  seconds: 60
  memory_megabytes: 4096
  output_megabytes: 16
