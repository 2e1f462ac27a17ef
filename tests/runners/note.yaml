description: What the runners beside this file are built for.
n: [1, 4]
fields:
  id: i64
  title: {type: string, length: [24, 40]}
  score: f64
