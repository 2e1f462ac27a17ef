tabular: true
n: [8]
project: [price]
fields: {price: f64, id: i64}
