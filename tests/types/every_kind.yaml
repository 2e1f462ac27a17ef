description: Every kind of type, in the places that formats find awkward.
n: [1, 3]
fields:
  flag: bool
  small: {type: i32, range: [-2147483648, 2147483647]}
  large: {type: i64, range: [-9223372036854775808, 9223372036854775807]}
  unsigned: u64
  single: {type: f32, range: [-1e30, 1e30]}
  whole: {type: f64, range: [-3, 3], decimals: 0}
  tiny: {type: f64, range: [0, 1e-300]}
  when: timestamp
  class: {type: string, choices: ["", "58", "2.75", "true", "null", "a\a\"b\\\n", " é😀 "]}
  "a key, \"quoted\" */": {type: bytes, length: [0, 5]}
  colour: {type: enum, symbols: [red, "light blue", "1"]}
  maybe: {type: i32, range: [0, 1], absent: 0.5}
  maybe_text: {type: string, length: [0, 1], absent: 0.5}
  maybe_list: {type: list, count: [0, 2], of: string, absent: 0.5}
  maybe_record: {fields: {x: {type: bool, absent: 0.5}}, absent: 0.5}
  flags: {type: list, of: bool}
  colours: {type: list, of: {type: enum, symbols: [a, b]}}
  blobs: {type: list, count: [0, 2], of: bytes}
  matrix: {type: list, count: [0, 3], of: {type: list, count: [0, 3], of: i64}}
  dense: {type: array, shape: [2, 3], of: f32}
  pair: {type: tuple, of: [string, f64]}
  lookup: {type: map, count: [0, 3], of: {type: list, count: [0, 2], of: u64}}
  either: {type: union, of: [bool, i64, string, {type: list, of: i32}, {fields: {x: f64}}]}
