"""What a verdict means. Pure: no clock, randomness, file or network."""
