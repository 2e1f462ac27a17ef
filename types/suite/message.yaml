description: A small flat record of mixed scalars.
fields:
  f_bool: bool
  f_int32: {type: i32, range: [0, 1000000]}
  f_int64: {type: i64, range: [0, 1000000]}
  f_float64: {type: f64, range: [0, 1000]}
  f_string: {type: string, length: [3, 16]}
  f_bool_2: bool
  f_int32_2: {type: i32, range: [0, 1000000]}
  f_string_2: {type: string, length: [3, 16]}
