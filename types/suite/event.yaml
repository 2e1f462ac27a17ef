description: An event envelope with four key-value attributes.
fields:
  event_id: {type: string, length: [8, 12]}
  event_type: string
  occurred_at: timestamp
  producer: string
  attrs:
    type: list
    count: 4
    of:
      fields:
        key: string
        value: string
