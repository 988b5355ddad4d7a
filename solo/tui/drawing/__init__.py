"""Turns the game's data into lines of styled text, for a given width."""
