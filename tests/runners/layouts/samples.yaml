view: values
fields:
  values: {type: array, shape: [64], of: f32}
