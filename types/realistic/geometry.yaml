description: A multipolygon of about 100 kB of coordinates, nested three lists deep.
n: [1]
fields:
  name: string
  bounds: {type: list, count: 4, of: &degrees {type: f64, range: [-180, 180]}}
  polygons:
    type: list
    count: 12
    of:
      type: list
      count: 2
      of:
        type: list
        count: [150, 350]
        of: {type: tuple, of: [*degrees, {type: f64, range: [-90, 90]}]}
