"""The history of a system's runs, and the gate that asks whether tonight is worse than they were."""
