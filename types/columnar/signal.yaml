description: A market message of fixed fields, two words and four legs.
tabular: true
ranked_alone: true
fields:
  seq: i64
  ts: {type: i64, range: [1600000000000, 1800000000000]}
  price_mantissa: {type: i64, range: [0, 1000000000]}
  qty: {type: i32, range: [1, 10000]}
  flags: {type: i32, range: [0, 255]}
  symbol: string
  venue: string
  legs:
    type: list
    count: 4
    of:
      fields:
        leg_id: i64
        leg_qty: {type: i32, range: [1, 10000]}
        leg_pad: {type: i32, range: 0}
