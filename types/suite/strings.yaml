description: 32 short words, one in ten a repeat.
fields:
  items: {type: list, count: 32, repeat: 0.1, of: {type: string, length: [3, 16]}}
