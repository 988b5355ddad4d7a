"""Plays an adventure many times through the real engine, and counts what happens."""
