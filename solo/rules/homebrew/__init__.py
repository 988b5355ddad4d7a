"""Traits, abilities and gear of a table's own making, in any system."""
