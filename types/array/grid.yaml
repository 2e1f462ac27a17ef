description: 512 by 512 doubles in a file, written and read whole.
n: [1]
ranked_alone: true
fields:
  values: {type: array, shape: [512, 512], of: f64}
