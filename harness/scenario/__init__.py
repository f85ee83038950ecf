"""The scenario model and its loader."""
