# rattler-build build --recipe packaging/conda --channel conda-forge
package:
  name: serbench
  version: 0.1.0

source:
  path: ../..

build:
  script:
    # The launcher makes the environment that environment.yml pins, so the pins stand in one place.
    content: ./serbench install "$PREFIX"
    env:
      # Behind a proxy npm needs it, and rattler-build passes on only SSL_CERT_FILE.
      NODE_EXTRA_CA_CERTS: ${{ env.get("NODE_EXTRA_CA_CERTS", default="") }}
  dynamic_linking:
    # The core finds its libraries beside it, and they stay out of the way of the user's own.
    binary_relocation: false

requirements:
  build:
    - micromamba
  run:
    - __glibc >=2.34
    # Fetches the compiler and the libraries under test on first use.
    - micromamba

tests:
  - script:
      - serbench --version
      - serbench list

about:
  summary: Times serialization libraries under an enforced contract, and checks them against their specs
  license: MIT
  license_file: LICENSE
