tabular: true
n: [1, 8]
fields: {price: f64, id: i64}
