library: Kryo
url: https://github.com/EsotericSoftware/kryo
language: java
priority: 70
build_seconds: {fixed: 2.5, per_field: 0.01}
rows:
  - {name: kryo, standard: custom}
