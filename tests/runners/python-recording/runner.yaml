library: python-recording
language: python
rows:
  - {name: records-inputs, standard: custom}
  - {name: pads-by-content, standard: custom}
