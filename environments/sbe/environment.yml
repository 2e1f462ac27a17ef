# Java and Maven, to fetch and run the generator of SBE codecs. set-up.sh fetches it.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - maven=3.9
  - openjdk=17
