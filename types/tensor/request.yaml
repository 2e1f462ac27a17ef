description: A request to a model, with a prompt inside.
n: [1]
ranked_alone: true
fields:
  request_id: {type: i64, range: [0, 1000000000000]}
  model: string
  temperature: {type: f32, range: [0, 2]}
  inputs:
    fields:
      batch: {type: i32, range: 4}
      seq: {type: i32, range: 256}
      input_ids:
        {type: array, shape: [4, 256], of: {type: i64, range: [1, 31999]}, filled: [128, 256]}
      attention_mask: {type: array, shape: [4, 256], of: i64, mask_of: input_ids}
      position_ids: {type: array, shape: [4, 256], of: i64, positions: true}
