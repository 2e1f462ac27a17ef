description: Null, absent and empty, which must stay distinct.
n: [1]
fields:
  nullable: {type: i32, range: [0, 1], nullable: 0.5}
  both: {type: string, length: [0, 1], nullable: 0.4, absent: 0.3}
  items: {type: list, count: [0, 4], of: {type: f64, nullable: 0.5}}
  record: {fields: {x: bool}, nullable: 0.5}
  either: {type: union, of: [i32, string], nullable: 0.3}
  empty: {fields: {}}
