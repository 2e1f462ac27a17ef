description: The same table, of which one column is read back.
n: [1, 100, 10000]
tabular: true
ranked_alone: true
project: [f_float_0]
fields:
  f_float_0: f64
  f_float_1: f64
  f_float_2: f64
  f_float_3: f64
  f_float_4: f64
  f_float_5: f64
  f_float_6: f64
  f_float_7: f64
  f_float_8: f64
  f_float_9: f64
  f_float_10: f64
  f_float_11: f64
  f_float_12: f64
  f_float_13: f64
  f_float_14: f64
  f_float_15: f64
  f_int_0: i64
  f_int_1: i64
  f_int_2: i64
  f_int_3: i64
  f_str_0: &word
    type: string
    otherwise: 0.5
    choices:
      [amber, basin, cedar, delta, ember, fjord, grove, harbour, island, juniper, kestrel, lagoon,
       meadow, nectar, orchard, prairie, quarry, ridge, summit, tundra, upland, valley, willow,
       yarrow, zephyr, canyon, estuary, foothill, glacier, heath, inlet, marsh]
  f_str_1: *word
