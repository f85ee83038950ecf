"""A replay harness for agent memory systems."""
