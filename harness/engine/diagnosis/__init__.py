"""Says where the memory broke. Only `diagnostician` sends requests, and the other modules are pure."""
