"""Runs of steps that belong together, each with the sentences that it needs."""
