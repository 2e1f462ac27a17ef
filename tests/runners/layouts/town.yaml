n: [1]
fields:
  regions: {type: list, count: 5, of: {type: shared, distinct: 2, of: {fields: {code: string}}}}
  people: {type: list, count: 3, of: {type: shared, of: {fields: {name: string, next: link}}}}
