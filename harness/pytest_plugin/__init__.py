"""Collects scenario files as pytest tests."""
