description: A row with a nested record and four line items.
tabular: true
ranked_alone: true
fields:
  id: {type: string, length: [8, 12]}
  status: {type: i32, range: [0, 5]}
  meta:
    fields:
      region: {type: string, length: [2, 4]}
      version: {type: i32, range: [1, 10]}
  items:
    type: list
    count: 4
    of:
      fields:
        sku: string
        qty: {type: i32, range: [1, 100]}
        price_minor: {type: i64, range: [0, 100000]}
