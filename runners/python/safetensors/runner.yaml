library: safetensors
url: https://github.com/huggingface/safetensors
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
environment: python-arrays
rows:
  - name: safetensors
    standard: safetensors
    data_sets: [tensor]
    untyped: true
    wraps: {string: text as a tensor of its UTF-8 bytes}
