description: A reading of 32 full-precision doubles.
fields:
  source: string
  ts: timestamp
  tags: {type: list, count: 2, of: string}
  values: {type: list, count: 32, of: {type: f64, range: [0, 100]}}
