description: Names and nestings that generated Java and Kotlin could get wrong. It has no union.
n: [1]
fields:
  "": i32
  "$x ${y}": bool
  "\\u000a */ \\f": string
  "\f\n\0\"": f32
  "é😀": u64
  a2b: {type: list, count: [0, 2], of: u64}
  class: {type: enum, symbols: [x2y, "", "$", "null"]}
  cases: {fields: {a: {type: i32, absent: 0.5}, A: {type: i32, absent: 0.5}}}
  point: {type: tuple, of: [u64, bytes, {type: f64, nullable: 0.5}], absent: 0.5}
  points: {type: list, count: [0, 2], of: {type: tuple, of: [f64, f64]}}
  by_key: {type: map, count: [0, 2], of: {type: enum, symbols: [a, b], nullable: 0.5}}
  both: {fields: {x: bytes}, nullable: 0.3, absent: 0.3}
  maps: {type: list, count: [0, 2], of: {type: map, count: [0, 2], of: bytes}}
  empty: {fields: {}}
