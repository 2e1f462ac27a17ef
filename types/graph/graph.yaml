description: 32 orders that share 4 regions, and a ring of 8 people.
fields:
  orders:
    type: list
    count: 32
    of:
      fields:
        sku: string
        qty: {type: i32, range: [1, 100]}
        region:
          type: shared
          distinct: 4
          of:
            fields:
              code: string
              note: {type: string, length: 64}
              version: {type: i32, range: [1, 10]}
  people:
    type: list
    count: 8
    of:
      type: shared
      of:
        fields:
          name: string
          next: link
