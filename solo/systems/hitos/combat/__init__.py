"""Attacks and fights. Start at `fight`, or at `blows` for a single attack."""
