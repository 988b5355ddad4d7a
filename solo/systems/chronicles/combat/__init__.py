"""Blows and fights."""
