"""Reads a reply into the fields that checks compare. It is pure, and never learns which answer is right."""
