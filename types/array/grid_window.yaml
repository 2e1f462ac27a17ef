description: The same file, of which x 128 to 383 and y 64 to 191 are read back.
n: [1]
ranked_alone: true
window:
  values: [[64, 191], [128, 383]]
fields:
  values: {type: array, shape: [512, 512], of: f64}
