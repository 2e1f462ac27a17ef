description: A record with a field for each disagreement of the rows beside this file.
fields:
  id: i64
  padding: {type: string, length: [300, 300]}
  digest: bytes
  samples: {type: list, of: f64, count: 3}
