description: Names and shapes that Rust's derives and prost-build find awkward.
n: [1, 2]
fields:
  "": bool
  self: {type: tuple, of: [{type: tuple, of: [bytes]}, {type: enum, symbols: ["", "{}", "é\n\\", Self]}]}
  a: {fields: {b: {fields: {c: {fields: {}}}}}}
  "{0} $x \\u0041 \b\f": {type: union, of: [{fields: {x: f64}}, {type: tuple, of: [f64]}, f32, bytes]}
  mixed:
    type: list
    of:
      type: union
      of: [{type: map, of: i32}, {type: enum, symbols: [a, b]}, u64, {type: array, shape: [2], of: f64}]
  both: {type: union, of: [timestamp], absent: 0.3, nullable: 0.3}
  empties: {type: list, of: {fields: {}}}
  maps: {type: map, of: {type: map, of: {type: bytes, nullable: 0.5}}}
  symbols: {type: map, of: {type: enum, symbols: [only]}}
  records: {type: map, of: {fields: {held: {type: string, absent: 0.5}}}}
