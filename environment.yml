# What a student needs. pyproject.toml pins the same versions.
name: regression-labs
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - jupyterlab=4.6.4
  - datascience=0.18.1
  - numpy=2.4.6
  - scipy=1.17.1
  - matplotlib=3.11.2
  - ipywidgets=8.1.9
  - nbval=0.11.0
  - pip
  - pip:
      - otter-grader==7.0.0 # Not on conda-forge.
