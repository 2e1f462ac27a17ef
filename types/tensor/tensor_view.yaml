description: The same floats, left where they lie in the encoded buffer.
n: [1]
ranked_alone: true
view: values
fields:
  rows: {type: i32, range: 1024}
  cols: {type: i32, range: 1024}
  values: {type: array, shape: [1024, 1024], of: {type: f32, range: [-1, 1]}, include: [-0.0, .nan]}
