"""A small, correct memory, and the faults that can be seeded in it."""
