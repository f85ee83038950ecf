"""The journal, and everything that is worked out from it."""
