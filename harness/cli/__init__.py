"""The ways in: the `harness` command, the Python API and the pytest plugin."""
