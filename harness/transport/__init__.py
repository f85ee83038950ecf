"""Carries requests to a memory system and brings its replies back."""
