"""A whole fight: sides, turns, movement and tactics."""
