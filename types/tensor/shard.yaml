description: Four weight arrays of a small model, 1.8 MB in all.
n: [1]
ranked_alone: true
fields:
  vocab: {type: i32, range: 1024}
  hidden: {type: i32, range: 256}
  ffn: {type: i32, range: 512}
  tok_emb: {type: array, shape: [1024, 256], of: &weight {type: f32, range: [-1, 1]}}
  attn: {type: array, shape: [256, 256], of: *weight}
  ffn_weight: {type: array, shape: [512, 256], of: *weight}
  norm: {type: array, shape: [256], of: *weight}
