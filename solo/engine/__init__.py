"""Plays an adventure: one state, one prompt, and events for each answer. It does no input or output."""
