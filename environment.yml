name: poople
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - charset-normalizer>=3.4
  - ipykernel>=6.29
  - ipywidgets>=8.1
  - jupyterlab>=4.2
  - matplotlib-base>=3.10
  - nbconvert-core>=7.16.5
  - networkx>=3.4
  - numpy>=2.0
  - pandas>=3.0
  - papermill>=2.7
  - pooch>=1.8
  - scipy>=1.11  # what networkx[default] adds to the above
  - pip
  # pip adds the package itself, its Rust libraries and the test tools.
  - pip:
      - --editable .[test]
