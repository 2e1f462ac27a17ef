library: python-unbuildable
language: python
# Fails as a compiler does, with an error that quotes the generated code.
generate:
  - command: cat names.txt && false
    inputs: [names.txt]
    outputs: [never.txt]
rows:
  - {name: unbuildable, standard: custom}
