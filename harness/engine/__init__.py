"""Plays scenarios through an adapter and turns the replies into trials."""
