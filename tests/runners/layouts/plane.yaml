window: {values: [[2, 9], [16, 47]]}
fields:
  values: {type: array, shape: [16, 256], of: f64}
