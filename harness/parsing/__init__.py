"""Reads users' files, and says where they are wrong."""
