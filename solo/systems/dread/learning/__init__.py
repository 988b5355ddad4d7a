"""Drills and the sandbox."""
