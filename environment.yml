# Python and Pango from conda-forge, and playaid with its libraries from pip.
# docs/install.md says how to use this file.
name: playaid
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - pango # brings HarfBuzz, with the library that subsets fonts
  - pip
  - pip:
      # The newest pikepdf has no wheel for some Macs, and pip would try to compile it.
      - --prefer-binary
      - .
