library: python-quoting
language: python
rows:
  - {name: correct, standard: custom}
  - {name: changes-text, standard: custom}
  - {name: repeats-first-payload, standard: custom}
  - {name: quotes-in-rejected, standard: custom}
  - {name: quotes-in-mismatch, standard: custom}
  - {name: quotes-in-unsupported, standard: custom}
  - {name: quotes-in-exception, standard: custom}
  - {name: quotes-on-stderr, standard: custom}
  - {name: literal-unsupported, standard: custom}
