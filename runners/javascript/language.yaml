# docs/languages/javascript.md gives the reasons for these values.
name: JavaScript
toolchain: javascript
version: [bin/node, --version]
flags: >-
  --min-semi-space-size=4 --max-semi-space-size=4 --max-old-space-size=2048 --single-threaded-gc
  --no-allocation-site-pretenuring --expose-gc
environment: {NODE_ENV: production, NODE_OPTIONS: ""}
# With its links kept, a module finds node_modules and package.json in the build directory.
command:
  [tools/bin/node, $flags, --preserve-symlinks, --preserve-symlinks-main, sdk/javascript/main.js]
built: [package.json, types.json, source, sdk/javascript, language/shared]
sources: [.js]
one_number_type: true
sampling:
  launch_per: type
  windows: 1
  window_ms: 5
  pass_ms: 1
  operation_ms: 5
  warm_up_ms: 800
  settle_ms: 10
