"""The files that `harness init` starts a project with."""
