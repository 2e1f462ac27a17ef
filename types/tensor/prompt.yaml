description: Four padded rows of 256 tokens, with their mask and positions.
n: [1]
ranked_alone: true
fields:
  batch: {type: i32, range: 4}
  seq: {type: i32, range: 256}
  input_ids: {type: array, shape: [4, 256], of: {type: i64, range: [1, 31999]}, filled: [128, 256]}
  attention_mask: {type: array, shape: [4, 256], of: i64, mask_of: input_ids}
  position_ids: {type: array, shape: [4, 256], of: i64, positions: true}
