description: A type without text. It has no batch frame, so the audit must enlarge its list instead.
n: [1]
fields:
  id: i64
  samples: {type: list, count: 16, of: f64}
  score: f64
