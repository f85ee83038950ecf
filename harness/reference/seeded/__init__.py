"""The seeded faults: each a small wrapper around the correct memory."""
