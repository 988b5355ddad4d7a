"""`solo learn` in plain mode."""
