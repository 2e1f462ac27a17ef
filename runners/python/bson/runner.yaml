library: PyMongo
url: https://github.com/mongodb/mongo-python-driver
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
rows:
  - {name: pymongo-bson, standard: bson, untyped: true}
