"""Calls a memory system that is a Python function, class or object."""
