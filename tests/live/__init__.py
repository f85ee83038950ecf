"""Runs the corpus on real memory systems: `make live`."""
