"""Fights and single blows. Start at `fight` for the first, and at `blows` for the second."""
