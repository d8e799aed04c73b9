name: blockfall
channels:
  - conda-forge
dependencies:
  - ijava=1.4.0
  - openjdk=21
  - maven=3.9
  - python=3.13
  - jupyterlab=4.6
  - anywidget=0.11
  - nbclient=0.11
  - nbconvert=7
  - psutil=7
  # Only the tests use the rest. The students' bundle leaves it out.
  - pytest=9
  - pytest-xdist=3
  - playwright-python=1.58
  - shellcheck=0.11
  - ruff=0.16
  - mypy=1.20
